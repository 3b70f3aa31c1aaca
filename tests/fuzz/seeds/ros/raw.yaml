notes:
  - a: |
      b
mode: raw
image: '-'
