# Prints the median seconds that ranger needs to fit a forest on one thread and predict four rows.
# usage: Rscript ranger.R DATA.csv FEATURES_PER_SPLIT REPEATS
arguments <- commandArgs(trailingOnly = TRUE)
data <- as.matrix(read.csv(arguments[1], header = FALSE))
colnames(data) <- paste0("x", seq_len(ncol(data)))
x <- data[, -1]
seconds <- replicate(as.integer(arguments[3]), {
  start_time <- Sys.time()
  forest <- ranger::ranger(x = x, y = data[, 1], num.trees = 128, mtry = as.integer(arguments[2]), min.node.size = 1,
                           classification = all(data[, 1] %in% 0:1), num.threads = 1, oob.error = FALSE,
                           verbose = FALSE)
  predict(forest, x[1:4, ], num.threads = 1)
  as.numeric(Sys.time() - start_time, units = "secs")
})
cat(sprintf('{"seconds": %g}\n', median(seconds)))
