# Rscript peer.R ORDER: prints the time of magic(ORDER) in seconds, if its result is right.
suppressMessages(library(magic))
n <- as.numeric(commandArgs(TRUE)[1])
time <- system.time(square <- magic(n))[["elapsed"]]
sums <- c(rowSums(square), colSums(square), sum(as.numeric(diag(square))))
cat(if (all(sums == n * (n^2 + 1) / 2)) time else "wrong", "\n")
