// Splits CSV text into rows with libcsv, and keeps count of the lines.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace formats {

struct CsvRow {
    int line = 1;  ///< where it starts: a quoted cell may run over several
    std::vector<std::string> cells;
};

/// Visits each row that has anything in it, until `visit` returns false. A misplaced quotation mark is an Error that
/// starts "line N: ".
void for_each_row(std::string_view text, char separator, const std::function<bool(const CsvRow&)>& visit);

}  // namespace formats
