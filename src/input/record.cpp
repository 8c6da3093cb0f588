#include "input/record.hpp"

#include "notation/fen.hpp"
#include "notation/pgn.hpp"

namespace mansuba::input {
namespace {

std::string_view look_of(const Preview& preview) {
  const std::string& first = preview.front();
  if (first.starts_with("%PDF")) return "a PDF document";
  if (first.starts_with("{\\rtf")) return "a word processor's document";
  if (first.starts_with('<')) return "HTML or XML";
  if (lowercase(first).starts_with("beginprob") || first == "---")
    return "a Popeye or Olive file, which solve reads";
  if (first_line_where(preview, notation::is_tag_line)) return "PGN, which mate and scan read";
  if (first_line_where(preview, notation::find_position))
    return "positions, which mate and tour read";
  if (first.starts_with('{') || first.starts_with('[')) return "JSON";
  const auto commas = [](const std::string& line) {
    return std::count(line.begin(), line.end(), ',');
  };
  if (preview.size() > 1 && commas(first) > 0 && commas(first) == commas(preview[1]))
    return "a table without a FEN column";
  return "plain text without a position";
}

}  // namespace

bool is_comment(std::string_view line) {
  return (contains("#%;`", line.front()) && !line.starts_with("%PDF")) || line.starts_with("//");
}

Preview look_ahead(LineReader& lines, const std::function<bool(const Preview&)>& is_enough) {
  Preview preview;
  for (std::size_t count = 16;; count = std::max(count, 2 * preview.size())) {
    const std::size_t known = preview.size();
    preview = lines.preview(count, known + 1);
    if (preview.size() <= known || is_enough(preview)) return preview;
  }
}

bool skip_comments(LineReader& lines, const Preview& preview) {
  if (preview.empty() || !std::all_of(preview.begin(), preview.end(), is_comment)) return false;
  for (std::size_t i = 0; i < preview.size(); ++i) lines.next_filled();
  return true;
}

InputError unrecognised(const Preview& preview, std::string_view known_formats) {
  return InputError(concat("nothing here is understood: it starts ", quote(preview.front()),
                           " and looks like ", look_of(preview), "; expected ", known_formats),
                    1);
}

}  // namespace mansuba::input
