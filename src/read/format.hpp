#pragma once

#include <algorithm>

#include "mansuba/read.hpp"

/// Input formats. Each cuts lines into entries, and parses each entry into a record.
namespace mansuba::read {

/// The first lines that are not blank; never none.
using Preview = std::vector<std::string>;

/// The index of the first line in a preview that shows a format; nothing if the format does not
/// fit. A format that fits without a sure sign gives the number of lines, and so loses to any that
/// has one.
using Evidence = std::optional<std::size_t>;

template <class Test>
Evidence first_line_where(const Preview& preview, Test test) {
  const auto found = std::find_if(preview.begin(), preview.end(), test);
  return found == preview.end() ? Evidence() : Evidence(found - preview.begin());
}

using Shows = Evidence(const Preview& preview, Subject subject);
using Open = Reader(LineReader& lines, const Preview& preview, const ReadOptions& options);

Shows shows_popeye, shows_olive, shows_json, shows_pgn, shows_fns, shows_table, shows_petrick,
    shows_text, shows_epd, shows_traveling_queen, shows_jocdesah, shows_grid;
Open open_popeye, open_olive, open_json, open_pgn, open_fns, open_table, open_petrick, open_text,
    open_epd, open_traveling_queen, open_jocdesah, open_grid;

/// Whether a line is a comment in a file of positions.
bool is_comment(std::string_view line);

/// Says what text that no format takes looks like.
InputError unrecognised(const Preview& preview, std::string_view known_formats);

/// An entry whose record has been read already.
Entry entry_of(Record record);

}  // namespace mansuba::read
