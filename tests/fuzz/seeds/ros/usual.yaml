image: map.pgm
mode: trinary
resolution: 0.1
origin: [1, 2, 0]
negate: 0
occupied_thresh: 0.7
free_thresh: 0.2
