limit-calls = { $n } 次调用
limit-states = { $n } 个已存局面
limit-depth = { $n } 层深度
search-limit = 搜索达到了上限（{ $limit }）。请换一个较小的局面，或去掉 --method search。
