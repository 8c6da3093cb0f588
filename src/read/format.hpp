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

/// A text whose format has been chosen.
struct Input {
  LineReader& lines;
  const Preview& preview;
  const ReadOptions& options;
  const std::function<void(Entry)>& take;

  void give(Origin origin, Entry::Parse parse) const {
    take({std::move(origin), std::move(parse), &options});
  }
};

/// Throws for a record of so many bytes that its words might not fit in the memory.
void require_room(std::size_t bytes, const ReadOptions& options);

/// Keeps what has been cut from a text, for `parse(cut, options, origin)`.
template <class Cut, class Parse>
Entry::Parse parsing(Cut cut, Parse parse) {
  return [cut = std::move(cut), parse = std::move(parse)](const ReadOptions& options,
                                                          Origin& origin) mutable {
    // What is cut as text has a size. A contest's puzzle comes parsed.
    if constexpr (requires { cut.size(); }) require_room(cut.size(), options);
    return parse(cut, options, origin);
  };
}

using Shows = Evidence(const Preview& preview, Subject subject);
using Cut = void(const Input& input);
Shows shows_popeye, shows_olive, shows_latex, shows_json, shows_pgn, shows_fns, shows_table,
    shows_petrick, shows_euclide, shows_text, shows_epd, shows_traveling_queen, shows_jocdesah,
    shows_grid;
Cut cut_popeye, cut_olive, cut_latex, cut_json, cut_pgn, cut_fns, cut_table, cut_petrick,
    cut_euclide, cut_text, cut_epd, cut_traveling_queen, cut_jocdesah, cut_grid;

/// Throws for a record's text that has grown past the limit.
inline void require_short(const std::string& text, std::size_t line) {
  if (text.size() > LineReader::max_line_bytes)
    throw InputError(ErrorCode::out_of_range, "the problem is longer than the limit of 1 MiB",
                     line);
}

/// Whether a line is a comment in a file of positions.
bool is_comment(std::string_view line);

/// Says what text that no format takes looks like.
InputError unrecognised(const Preview& preview, std::string_view known_formats);

}  // namespace mansuba::read
