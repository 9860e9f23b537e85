"""What `apnap simulate` puts around a batch: plans, comparisons, clusters and reports."""
