% octave handover.m ORDER...: times writing a MAT-file with the command and loading it, beside Octave's own magic.
% Run it from the project's root, after a build.
file = "build/handover.mat";
for n = str2double(argv())'
  ours = Inf;
  own = Inf;
  for round = 1:5
    tic;
    system(sprintf("node dist/cli.cjs %d --variant classic -o %s", n, file));
    load(file);
    ours = min(ours, toc);
    tic;
    square = magic(n);
    own = min(own, toc);
    assert(isequal(M, square));
    clear M square;
    delete(file);
  end
  printf("order %d: written and loaded in %.3f s, magic in %.3f s, %.1fx\n", n, ours, own, own / ours);
end
