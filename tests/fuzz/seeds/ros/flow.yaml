%YAML 1.1
--- # map
{
"image": "/a b.png", mode: scale, negate: true, free_thresh: &x 1e-1, y: *x}
