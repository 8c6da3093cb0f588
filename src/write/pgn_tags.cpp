#include <algorithm>

#include "notation/pgn.hpp"
#include "write/fields.hpp"

namespace mansuba::write {
namespace {

using notation::Tag;

class Tags {
 public:
  Tags() { tags_.reserve(16); }

  /// In place of any tag of that name, in any case.
  void set(std::string name, std::string value) {
    std::replace_if(
        name.begin(), name.end(), [](char c) { return !is_letter(c) && !is_digit(c); }, '_');
    if (value.empty() || name.empty()) return;
    std::erase_if(tags_, [&name](const Tag& tag) { return is_same_ignoring_case(tag.name, name); });
    tags_.push_back({std::move(name), std::move(value)});
  }

  void keep(const Note& note) {
    std::string name = own_name(note.name, notation::Among::tags);
    while (!value(name).empty() && value(name) != note.text) name += '_';
    set(name, note.text.empty() ? note.spelling : note.text);
  }

  [[nodiscard]] std::string_view value(std::string_view name) const {
    return notation::tag_value(tags_, name);
  }

  /// In the standard's order: the roster, and then the others by name.
  [[nodiscard]] std::string text() && {
    std::string text;
    const auto add = [&text](std::string_view name, std::string_view value) {
      text.append("[").append(name).append(" ").append(quoted_string(value)).append("]\n");
    };
    for (const std::string_view name :
         {"Event", "Site", "Date", "Round", "White", "Black", "Result"}) {
      const std::string_view given = value(name);
      add(name, !given.empty() ? given : name == "Date" ? "????.??.??" : "?");
      std::erase_if(tags_,
                    [name](const Tag& tag) { return is_same_ignoring_case(tag.name, name); });
    }
    std::sort(tags_.begin(), tags_.end(),
              [](const Tag& a, const Tag& b) { return a.name < b.name; });
    for (const Tag& tag : tags_) add(tag.name, tag.value);
    return text;
  }

 private:
  notation::Tags tags_;
};

std::string mate_stipulation(const Audit& audit) {
  const std::optional<int> exact = exact_length(audit);
  const std::optional<int> length = exact || has_wrong_length(audit) ? exact : stated_length(audit);
  return length ? concat('#', *length) : "";
}

}  // namespace

std::pair<std::string, std::string> pgn_tags(const Audit& audit) {
  const ChessAnswer& answer = *audit.chess();
  const ChessPuzzle& puzzle = chess_of(audit);
  const bool is_mate = answer.options.shortest;
  const Kept kept = kept_of(*audit.record, &answer, Scope::game);
  Tags tags;
  tags.set("Event", answer.sighting ? title_of(*answer.sighting) : audit.record->origin.id);
  if (answer.sighting) {
    for (const Note& note : answer.sighting->game->notes) {
      if (note.text != "?" && !is_one_of(lowercase(note.name), "plycount stipulation verdict"))
        tags.set(note.name, note.text);
    }
    tags.set("SourceGame", concat(std::get<Game>(answer.sighting->game->puzzle).number));
    tags.set("SourcePly", concat(answer.sighting->ply));
  }
  for (const Note& note : kept.notes) {
    // The number of plies was that of the source's moves.
    if (!is_same_ignoring_case(note.name, "PlyCount")) tags.keep(note);
  }
  for (const Field& field : kept.fields) tags.set(std::string(field.tag), field.text());
  if (is_mate && answer.shown().status == Status::solved) {
    tags.set("Result",
             (answer.part.setup.turn == Color::white) != answer.is_mated() ? "1-0" : "0-1");
  } else if (answer.sighting || !is_one_of(tags.value("result"), "1-0 0-1 1/2-1/2")) {
    tags.set("Result", "*");
  }
  const bool is_game = is_proof_game(answer.part.stipulation);
  tags.set("SetUp", is_game ? "" : "1");
  tags.set(is_game ? "Diagram" : "FEN", fen_of(audit));
  tags.set("Part", part_heading(puzzle.problem, answer.index));
  tags.set("Stipulation",
           (is_mate ? mate_stipulation(audit) : to_string(answer.part.stipulation)) + puzzle.marks);
  tags.set("Conditions", join(answer.part.conditions, " "));
  if (const auto verdict = is_mate ? audit.claim : audit.verdict)
    tags.set("Verdict", concat(name_of(*verdict), answer.past.illegal ? " illegal" : ""));
  if (!is_mate) tags.set("ProblemFormat", "1");
  if (answer.part.role == Color::black &&
      (is_helped(answer.part.stipulation) || is_study(answer.part.stipulation)))
    tags.set("Duplex", "half");
  std::string result(tags.value("Result"));
  return {std::move(tags).text(), std::move(result)};
}

}  // namespace mansuba::write
