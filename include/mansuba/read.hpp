// Example:
//   const std::vector<Record> records = read_text("Morphy\nkbK5/pp6/1P6/8/8/8/8/R7\n#2\n1.Ra6!");
//   assert(records.size() == 1 && records[0].origin.id == "Morphy");
#pragma once

#include <functional>
#include <limits>
#include <memory>

#include "mansuba/board.hpp"
#include "mansuba/model.hpp"
#include "mansuba/source.hpp"

/// Text becomes records. Each word of one is understood, or kept, or named in an `InputError`.
namespace mansuba {

/// What the records are to be. `any` is all but games.
enum class Subject : std::uint8_t { chess, game, tour, walk, any };

/// Whatever is set here takes the place of what a tour's record says.
struct TourSettings {
  std::optional<std::string> rules{};
  std::optional<std::vector<tour::Square>> targets{};
  std::optional<tour::Square> end{};
  std::optional<tour::Square> end_beside{};
  bool ordered = false;
  bool avoid_attacked = false;
};

/// A grid's file has no tolls of its own.
struct WalkSettings {
  walk::Rules rules{};
  /// The toll of each kind that `rules` does not list.
  std::optional<std::int64_t> toll{};
  /// An editor also shows grids that have no start or goal yet.
  bool needs_ends = true;
  /// Reading stops at a grid that takes more than this.
  std::size_t memory_bytes = std::numeric_limits<std::size_t>::max();
};

struct ReadOptions {
  Subject subject = Subject::chess;
  /// One of `input_formats`; empty to tell it from the content.
  std::string format{};
  /// Of the letters for the men; null to tell it from them.
  const Language* language = nullptr;
  /// These take the place of a problem's own.
  std::optional<std::string> stipulation{};
  std::vector<std::string> twins{};
  bool duplex = false;
  /// A PGN game with any other stipulation is skipped.
  bool skips_all_but_mates = false;
  /// After Popeye's EndProblem, no more input is waited for.
  bool ends_at_end_problem = false;
  /// Fills `Origin::document`, which the format "olv" needs to write every field back as it was.
  bool keeps_documents = false;
  /// A record that might take more than this is refused.
  std::size_t memory_bytes = std::numeric_limits<std::size_t>::max();
  TourSettings tour{};
  WalkSettings walk{};
};

std::vector<std::string_view> input_formats(Subject subject);

/// One record, cut from its file and not yet parsed. That is put off so that it can be done on any
/// thread, and so that its `InputError` spoils this record alone.
struct Entry {
  using Parse = std::function<std::optional<Record>(const ReadOptions&, Origin&)>;

  Origin origin;
  Parse parse;
  const ReadOptions* options;
  /// For a table's row: the columns that become notes.
  std::shared_ptr<const std::vector<std::string>> own_columns{};

  /// Nothing for a record that is no puzzle, such as a mere game. `origin` gets the id and the
  /// warnings even when it throws.
  std::optional<Record> read();
};

/// Gives `take` each entry as soon as it has come; to stop early, throw. `options` must outlive the
/// entries. Throws `InputError` for a text that cannot be read on.
void read_entries(LineReader& lines, const ReadOptions& options,
                  const std::function<void(Entry)>& take);

/// All the puzzles at once. These throw the first `InputError`.
std::vector<Record> read_all(ByteSource& source, const ReadOptions& options = {});
std::vector<Record> read_text(std::string text, const ReadOptions& options = {});
inline std::vector<Record> read_file(const std::string& path, const ReadOptions& options = {}) {
  TextFile file(path);
  return read_all(file, options);
}

/// Whether a word, or a text, starts as a FEN or a list of men does, even a mistyped one.
bool starts_with_fen(std::string_view text);
bool starts_with_men(std::string_view text);

/// Reads "A=1,B=3". Throws `InputError`.
std::map<char, std::int64_t> parse_tolls(std::string_view text);

}  // namespace mansuba
