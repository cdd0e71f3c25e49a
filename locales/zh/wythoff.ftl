wythoff-rules = 两堆石子。从一堆里取走至少一颗，或从两堆里取走同样多。
wythoff-losing = 必败态（两堆可互换）：{ $losing }
wythoff-theory = 根据威佐夫博弈的结论，不计两堆的顺序，差为 k 的必败态只有一个，其较小的一堆是 ⌊kφ⌋，其中 φ = (1 + √5) / 2。这里 k = { $k }：
head-smaller = 较小堆
head-larger = 较大堆
wythoff-is = ({ $small }, { $large }) 正是这个差值对应的必败态。
wythoff-is-not = ({ $small }, { $large }) 不是这个差值对应的必败态。必胜的走法保持某一堆或两堆之差不变，走到一个必败态。
wythoff-hint = 列出必败态：每一对从还没用过的最小数开始，两数之差比上一对多 1。
