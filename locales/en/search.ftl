limit-calls = { $n } calls
limit-states = { $n } stored positions
limit-depth = { $n } moves deep
search-limit = the search reached its limit of { $limit }. Use a smaller position, or leave out --method search.
