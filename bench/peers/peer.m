% octave peer.m ORDER: prints the best time of magic(ORDER) in seconds, if its result is right.
n = str2double(argv(){end});
best = Inf;
for round = 1:3
  tic; square = magic(n); best = min(best, toc);
end
sums = [sum(square, 1), sum(square, 2)', trace(square)];
if all(sums == n * (n^2 + 1) / 2) printf("%g\n", best); else disp("wrong"); end
