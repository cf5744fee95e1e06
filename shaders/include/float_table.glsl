// Reads a table that lessons/render/float_table.hpp has made. Step 16i builds this.

vec4 table_entry(sampler2D table, int index) {
    const int row_bits = 12;  // 4096 entries to a row
    return texelFetch(table, ivec2(index & ((1 << row_bits) - 1), index >> row_bits), 0);
}
