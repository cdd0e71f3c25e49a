//! Places a tree's nodes from side to side, with each over the middle of its children.

/// The middle of each node. Node 0 is the root, and a parent comes before its children.
pub fn middles(children: &[Vec<usize>], widths: &[f64]) -> Vec<f64> {
    let mut spans = widths.to_vec();
    let below = |spans: &[f64], node: usize| children[node].iter().map(|&child| spans[child]).sum::<f64>();
    for node in (0..spans.len()).rev() {
        spans[node] = spans[node].max(below(&spans, node));
    }
    let mut middles = vec![spans[0] / 2.0; spans.len()];
    for node in 0..spans.len() {
        let mut left = middles[node] - below(&spans, node) / 2.0;
        for &child in &children[node] {
            middles[child] = left + spans[child] / 2.0;
            left += spans[child];
        }
    }
    middles
}
