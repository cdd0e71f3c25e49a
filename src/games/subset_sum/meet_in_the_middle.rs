//! Counting by meeting in the middle: each half of the items has at most 2^20 sums.

/// The sum of each subset, up to `most`, in order.
fn sums(items: &[u64], most: u64) -> Vec<u64> {
    let mut sums = vec![0];
    for item in items {
        let with_item: Vec<u64> = sums.iter().map(|sum| sum + item).take_while(|&sum| sum <= most).collect();
        sums.extend(with_item);
        // This sort finds the two runs that are in order, and only merges them.
        sums.sort();
    }
    sums
}

/// The subsets of `items` that add up to `target`.
pub fn count(items: &[u64], target: u64) -> u64 {
    let (left, right) = items.split_at(items.len() / 2);
    let right = sums(right, target);
    let mut count = 0;
    for sum in sums(left, target) {
        let wanted = target - sum;
        count += right.partition_point(|&other| other <= wanted) - right.partition_point(|&other| other < wanted);
    }
    count as u64
}
