#include "formats/routes/csv_rows.hpp"

#include <algorithm>
#include <csv.h>
#include <memory>

#include "common/error.hpp"

namespace formats {
namespace {

constexpr std::size_t most_cells = 20'000;  // more than a spreadsheet has columns

struct Progress {
    CsvRow row;
    bool ended = false;
};

void on_cell(void* bytes, std::size_t count, void* progress) {
    std::vector<std::string>& cells = static_cast<Progress*>(progress)->row.cells;
    if (cells.size() <= most_cells) cells.emplace_back(count == 0 ? "" : static_cast<const char*>(bytes), count);
}

void on_row(int /*last_character*/, void* progress) {
    static_cast<Progress*>(progress)->ended = true;
}

/// Takes one line off the front, with its LF, CRLF or CR.
std::string_view take_line(std::string_view& text) {
    const auto is_break = [](char letter) { return letter == '\n' || letter == '\r'; };
    const auto end = static_cast<std::size_t>(std::ranges::find_if(text, is_break) - text.begin());
    const std::string_view line = text.substr(0, end + (text.substr(end).starts_with("\r\n") ? 2 : 1));
    text.remove_prefix(line.size());
    return line;
}

}  // namespace

void for_each_row(std::string_view text, char separator, const std::function<bool(const CsvRow&)>& visit) {
    if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);  // the byte order mark
    csv_parser parser{};
    // Unless it is strict, one stray quotation mark can swallow the rows after it without a word.
    csv_init(&parser, CSV_STRICT | CSV_STRICT_FINI | CSV_REPALL_NL);
    const std::unique_ptr<csv_parser, decltype(&csv_free)> owner(&parser, csv_free);
    csv_set_delim(&parser, separator);
    csv_set_blk_size(&parser, 1 << 20);

    Progress progress;
    for (int line = 1; !text.empty(); ++line) {
        const std::string_view part = take_line(text);
        const auto problem = [&](const std::string& cause) {
            return Error("line " + std::to_string(progress.row.line) + ": " + cause);
        };
        if (csv_parse(&parser, part.data(), part.size(), on_cell, on_row, &progress) != part.size() ||
            (text.empty() && csv_fini(&parser, on_cell, on_row, &progress) != 0)) {
            throw problem("a quotation mark is unclosed or misplaced; quote the whole cell, and double any inside it");
        }
        if (progress.row.cells.size() > most_cells)
            throw problem("it has over " + std::to_string(most_cells) + " cells");
        if (!progress.ended) continue;
        const bool blank = std::ranges::all_of(progress.row.cells, [](const auto& cell) { return cell.empty(); });
        if (!blank && !visit(progress.row)) return;
        progress.row.cells.clear();
        progress.row.line = line + 1;
        progress.ended = false;
    }
}

}  // namespace formats
