limit-calls = { $n } 次调用
limit-states = { $n } 个已存局面
limit-depth = { $n } 层深度
list-empty = 无
search-limit = 算不出来：搜索达到了上限（{ $limit }），答案未知。请换一个较小的局面。（加了 --method search 或 --misere 时，即使游戏有公式也不会使用。）
value-solutions = { $n } 个解
limit-moves = 列出 { $n } 种走法
limit-bytes = 局面占用 { $n } 字节
