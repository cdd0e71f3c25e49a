kind-sequence = 数列
subtraction-item = “{ $item }”不能出现在集合里：每步至少取 1 颗，区间要从小到大写，如 1-3。
subtraction-empty = 集合是空的。请列出可以取的数目，例如 subtraction:1,3,4
subtraction-in-words = 每次可以从一堆里取走：{ $set }。
subtraction-rules = 从一堆里取走的数目必须属于给定集合。集合里可以写数、1-3 这样的区间、squares（平方数）、primes（质数）、fibonacci（斐波那契数）、powers-of-2（2 的幂）。
octal-rules = 小数点后第 k 位数字规定从一堆取 k 颗后可以剩下什么：1 不剩，2 剩一堆，4 剩两堆，可以相加。
kayles-rules = 每一堆是一排球瓶。击倒一个球瓶或相邻的两个，一排可能因此断开（0.77）。
dawson-rules = Dawson 棋：每一堆是一排石子。取走一颗，连同与它相邻的石子，一排可能因此断开（0.137）。
split-rules = Grundy 游戏：把一堆分成大小不同的两堆。
pile-out-of-reach = { $reach } 颗的一堆算不出来：前 { $known } 个值里没有找到能证明的周期，而一张表至多 { $values } 个值、{ $work } 步计算。请换小一些的堆。
pile-no-theorem = 没有适用于这个游戏的周期定理，所以一堆至多 { $most } 颗。请换小一些的堆。
octal-value = { $pile } 颗的一堆的 SG 值超过了上限 65,535。请换小一些的堆。
heaps-by-period = 同 SG({ $same })：从 n = { $start } 起周期为 { $length }
head-pile = 堆
head-why = 原因
octal-code = “{ $text }”不是八进制编码。请写 0.（或 4.），后面跟 0 到 7 的数字，例如 octal:0.77
octal-long = 八进制编码至多 { $most } 位。请换一个短些的。
octal-nothing = 不剩
octal-one = 剩一堆
octal-two = 剩两堆
either = { $first }或{ $second }
octal-clause = 取 { $taken } 颗后{ $left }
octal-no-move = 这个编码不允许任何走法。
octal-in-words = 对一堆石子可以：{ $clauses }。
table-losing = { $to } 以内的必败态（共 { $count } 个）：{ $losing }
period-none = 直到 n = { $horizon }，还没有看到周期。
period-no-theorem = 从 n = { $start } 起周期为 { $length }，这只是目前所见（直到 n = { $horizon }）。没有适用于这个游戏的周期定理。
period-seen = 从 n = { $start } 起周期为 { $length }，这只是目前所见（直到 n = { $horizon }）。要确认它，请用 --to { $needed } 继续计算。
period-window = 从 n = { $start } 起周期为 { $length }，已证明：每个值只取决于它前面的 { $most } 个值，而 n = { $start } 到 { $last } 的值在 { $length } 格之后原样重现。
period-guy-smith = 从 n = { $start } 起周期为 { $length }，已证明：SG(n + { $length }) = SG(n) 对 n = { $start } 到 { $last } 成立，达到了 Guy-Smith 定理的界。
sequence-squares = 任意平方数
sequence-primes = 任意质数
sequence-fibonacci = 任意斐波那契数
sequence-powers = 2 的任意次幂
heaps-hint = 从 0 开始，依次算出单堆的 SG 值；有几堆时，再把各堆的值异或起来。
subtraction-cut = 集合在“{ $text }”之后似乎还没写完，但空格会结束它。请把集合连着写，再写各堆，例如：subtraction:1,3,4 10
