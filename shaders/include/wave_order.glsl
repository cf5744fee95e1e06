// Which wave belongs to which texel. Step 22b builds this.

// Along each side of a square the waves go 0, 1, 2 and so on to the middle, and end with -2, -1.
ivec2 crests_at(ivec2 texel, int side) {
    return ((texel + side / 2) & (side - 1)) - side / 2;
}
