#include "read/format.hpp"

#include <array>
#include <utility>

#include "notation/fen.hpp"
#include "notation/pgn.hpp"

namespace mansuba {
namespace read {
namespace {

struct Format {
  std::string_view name;
  /// Null for another format's second name.
  Shows* shows;
  Cut* cut;
  /// The initials of its subjects.
  std::string_view subjects;
  /// A collection may be empty; a contest file or a grid may not.
  bool is_collection = true;

  [[nodiscard]] bool holds(Subject subject) const {
    return contains(subjects, "cgtwa"[static_cast<int>(subject)]);
  }
};

/// The earliest evidence wins, and then the first in this list.
constexpr std::array<Format, 17> formats{{
    {"popeye", shows_popeye, cut_popeye, "ca"},
    {"olive", shows_olive, cut_olive, "ca"},
    {"latex", shows_latex, cut_latex, "ca"},
    {"json", shows_json, cut_json, "cta"},
    {"pgn", shows_pgn, cut_pgn, "cga"},
    {"fns", shows_fns, cut_fns, "ca"},
    {"csv", shows_table, cut_table, "ca"},
    {"lichess", nullptr, cut_table, "c"},
    {"petrick", shows_petrick, cut_petrick, "ca", false},
    {"jocdesah", shows_jocdesah, cut_jocdesah, "wa", false},
    {"grid", shows_grid, cut_grid, "w", false},
    {"euclide", shows_euclide, cut_euclide, "ca"},
    {"text", shows_text, cut_text, "ca"},
    {"problems", nullptr, cut_text, "a"},
    {"traveling-queen", shows_traveling_queen, cut_traveling_queen, "ta", false},
    {"fen", nullptr, cut_epd, "ct"},
    {"epd", shows_epd, cut_epd, "cta"},
}};

/// Throws for a file that plainly belongs to another command.
void refuse_other_question(const Preview& preview, Subject subject) {
  const auto refuse = [&](bool fits, std::string_view what, std::string_view command) {
    if (fits)
      throw InputError(ErrorCode::wrong_question, concat("this looks like ", what), 1)
          .advising(concat("give it to mansuba ", command));
  };
  const auto shows = [&](Shows* test) {
    return subject != Subject::any && test(preview, Subject::any) == 0;
  };
  refuse(subject != Subject::chess && shows(shows_petrick), "a Petrick file", "mate");
  refuse(subject != Subject::tour && shows(shows_traveling_queen), "a Traveling Queen file",
         "tour");
  refuse(subject != Subject::walk && shows(shows_jocdesah), "a JocDeSah file", "walk");
  refuse(preview.front().starts_with("mansuba proof "), "a certificate", "verify");
}

std::string_view look_of(const Preview& preview) {
  const std::string& first = preview.front();
  if (first.starts_with("%PDF")) return "a PDF document";
  if (first.starts_with("{\\rtf")) return "a word processor's document";
  if (first.starts_with('<')) return "HTML or XML";
  if (lowercase(first).starts_with("beginprob") || first == "---")
    return "a Popeye or Olive file, which mate and solve read";
  if (first_line_where(preview, notation::is_tag_line))
    return "PGN, which mate, solve and scan read";
  if (first_line_where(preview, notation::find_position))
    return "positions, which mate, solve and tour read";
  if (first.starts_with('{') || first.starts_with('[')) return "JSON";
  const auto commas = [](const std::string& line) {
    return std::count(line.begin(), line.end(), ',');
  };
  if (preview.size() > 1 && commas(first) > 0 && commas(first) == commas(preview[1]))
    return "a table without a FEN column";
  return "plain text without a position";
}

/// Reads ahead until `is_enough`, or as far as is reasonable. Of a writer that has paused it takes
/// what has come before it waits for more.
Preview look_ahead(LineReader& lines, const std::function<bool(const Preview&)>& is_enough) {
  Preview preview;
  for (std::size_t count = 16;; count = std::max(count, 2 * preview.size())) {
    const std::size_t known = preview.size();
    preview = lines.preview(count, known + 1);
    if (preview.size() <= known || is_enough(preview)) return preview;
  }
}

/// Reads past the preview if it is all comments, and says whether it did.
bool skip_comments(LineReader& lines, const Preview& preview) {
  if (preview.empty() || !std::all_of(preview.begin(), preview.end(), is_comment)) return false;
  for (std::size_t i = 0; i < preview.size(); ++i) lines.next_filled();
  return true;
}

}  // namespace

void require_room(std::size_t bytes, const ReadOptions& options) {
  // As much as a record of one-letter words takes, with all that is made of it.
  constexpr std::size_t memory_per_byte = 128;
  if (bytes <= options.memory_bytes / memory_per_byte) return;
  throw InputError(ErrorCode::out_of_range,
                   concat("a record of ", bytes >> 10, " KB is too large for the memory limit"))
      .advising("give more with --memory");
}

bool is_comment(std::string_view line) {
  if (line.front() == '`') return !notation::find_position(line);
  return (contains("#%;", line.front()) && !line.starts_with("%PDF")) || line.starts_with("//");
}

InputError unrecognised(const Preview& preview, std::string_view known_formats) {
  return InputError(concat("nothing here is understood: it starts ", quote(preview.front()),
                           " and looks like ", look_of(preview)),
                    1)
      .advising(concat("expected ", known_formats));
}

}  // namespace read

std::vector<std::string_view> input_formats(Subject subject) {
  std::vector<std::string_view> names;
  for (const read::Format& format : read::formats) {
    if (format.holds(subject)) names.push_back(format.name);
  }
  return names;
}

std::optional<Record> Entry::read() {
  std::optional<Record> record = parse(*options, origin);
  if (record) record->origin = origin;
  return record;
}

void read_entries(LineReader& lines, const ReadOptions& options,
                  const std::function<void(Entry)>& take) {
  using namespace read;
  std::vector<const Format*> candidates;
  bool may_be_empty = false;
  for (const Format& format : formats) {
    if (!format.holds(options.subject) ||
        (!options.format.empty() && format.name != options.format))
      continue;
    candidates.push_back(&format);
    may_be_empty |= format.is_collection;
  }
  if (candidates.empty()) throw InputError(concat("unknown format ", quote(options.format)));
  const Format* chosen = nullptr;
  bool is_sure = false;
  const auto choose = [&](const Preview& seen) {
    std::size_t earliest = seen.size() + 1;
    for (const Format* format : candidates) {
      const Evidence line = format->shows != nullptr ? format->shows(seen, options.subject)
                            : options.format.empty() ? Evidence()
                                                     : 0;
      if (line && *line < earliest) std::tie(earliest, chosen) = std::pair(*line, format);
    }
    return is_sure = earliest < seen.size();
  };
  Preview preview = look_ahead(lines, choose);
  while (options.format.empty() && chosen == nullptr && skip_comments(lines, preview))
    preview = look_ahead(lines, choose);
  if (!may_be_empty && preview.empty()) throw InputError("the file is empty", 1);
  if (!options.format.empty()) chosen = candidates.front();
  if (preview.empty()) return;
  if (options.format.empty() &&
      (!is_sure || options.subject != Subject::chess || preview.front().starts_with("mansuba ")))
    refuse_other_question(preview, options.subject);
  if (chosen == nullptr) throw unrecognised(preview, join(input_formats(options.subject), ", "));
  chosen->cut({lines, preview, options, take});
}

std::vector<Record> read_all(ByteSource& source, const ReadOptions& options) {
  LineReader lines(source);
  std::vector<Record> records;
  std::size_t number = 0;
  read_entries(lines, options, [&](Entry entry) {
    entry.origin.record = ++number;
    try {
      if (std::optional<Record> record = entry.read()) records.push_back(std::move(*record));
    } catch (const InputError& error) {
      throw error.at(error.line() != 0 ? error.line() : entry.origin.line);
    }
  });
  return records;
}

std::vector<Record> read_text(std::string text, const ReadOptions& options) {
  StringSource source(std::move(text));
  return read_all(source, options);
}

bool starts_with_fen(std::string_view text) {
  const std::size_t underscore = text.find('_');
  const std::string placement =
      notation::with_fairy_men_masked(take_word(text).substr(0, underscore));
  const auto fits = [](char c) { return is_digit(c) || contains("/pnbrqk", to_lower(c)); };
  const auto fitting =
      static_cast<std::size_t>(std::count_if(placement.begin(), placement.end(), fits));
  const bool has_eight_ranks =
      std::count(placement.begin(), placement.end(), '/') == 7 && 2 * fitting >= placement.size();
  return fitting > 1 && (has_eight_ranks || 5 * fitting >= 4 * placement.size()) &&
         !contains(placement, '.');
}

}  // namespace mansuba
