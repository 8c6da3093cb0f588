#include <algorithm>

#include "notation/pgn_export.hpp"
#include "report/pgn_movetext.hpp"
#include "report/report.hpp"

namespace mansuba::report {
namespace {

int depth_of(const mate::Tree& tree) {
  int deepest = 0;
  for (const mate::Variation& variation : tree.variations)
    deepest = std::max(deepest, depth_of(variation.answer));
  return deepest + 1;
}

/// The longest defence is the main line, and the others are its variations.
void add_defences(MoveText& out, const Position& attacked,
                  const std::vector<mate::Variation>& variations, int number) {
  const auto add_answer = [&](const mate::Variation& variation) {
    const Position defended = attacked.after(variation.defence);
    const int answer_number = next_number(attacked, number);
    out.add_move(defended, variation.answer.move, answer_number);
    add_defences(out, defended.after(variation.answer.move), variation.answer.variations,
                 next_number(defended, answer_number));
  };
  const auto is_shorter = [](const mate::Variation& a, const mate::Variation& b) {
    return depth_of(a.answer) < depth_of(b.answer);
  };
  const auto main = std::max_element(variations.begin(), variations.end(), is_shorter);
  if (main == variations.end()) return;
  out.add_move(attacked, main->defence, number);
  for (const mate::Variation& variation : variations) {
    if (&variation == &*main) continue;
    out.add_break("(");
    out.add_move(attacked, variation.defence, number);
    add_answer(variation);
    out.add_break(")");
  }
  add_answer(*main);
}

void add_line(MoveText& out, Position position, std::span<const Move> line, int number) {
  for (const Move move : line) {
    out.add_move(position, move, number);
    number = next_number(position, number);
    position = position.after(move);
  }
}

void add_defeat(MoveText& out, const Position& position, const mate::Defeat& defeat, int number) {
  if (defeat.variations) return add_defences(out, position, *defeat.variations, number);
  add_line(out, position, defeat.solution, number);
}

void add_solution(MoveText& out, const Position& position, const mate::Result& result, int number) {
  out.add_move(position, result.keys.front(), number);
  for (const Move key : std::span(result.keys).subspan(1)) {
    out.add_break("(");
    out.add_move(position, key, number);
    out.add_break(")");
  }
  const Position attacked = position.after(result.keys.front());
  number = next_number(position, number);
  if (result.tree) return add_defences(out, attacked, result.tree->variations, number);
  add_line(out, attacked, std::span(result.solution).subspan(1), number);
}

}  // namespace

std::string mate_pgn(const input::Origin& origin, const audit::MateAudit& audit,
                     const Style& /*style*/) {
  const mate::Result& result = audit.result;
  const Position& position = audit.task.position;
  const bool is_solved = result.status == Status::solved;
  const bool has_mate = is_solved || audit.is_mated();
  const bool white_mates = (position.turn() == Color::white) == is_solved;
  const std::string_view outcome = !has_mate ? "*" : white_mates ? "1-0" : "0-1";
  const input::Source& source = audit.task.source;
  notation::Tags tags = source.tags;
  // These told of the source's moves, or of an earlier audit.
  std::erase_if(tags, [](const notation::Tag& tag) {
    return is_one_of(lowercase(tag.name), "plycount verdict");
  });
  if (notation::tag_value(tags, "Event").empty()) tags.push_back({"Event", origin.id});
  tags.push_back({"Result", std::string(outcome)});
  tags.push_back({"SetUp", "1"});
  tags.push_back({"FEN", to_fen(position, source.halfmove_clock, source.move_number)});
  if (has_mate && audit.is_shortest() && !audit.main_line().empty())
    tags.push_back({"Stipulation", concat('#', is_solved ? result.moves : -audit.defeat->moves)});
  if (audit.claim) tags.push_back({"Verdict", std::string(name_of(*audit.claim))});
  if (source.rating) tags.push_back({"Rating", concat(*source.rating)});
  if (!source.themes.empty()) tags.push_back({"Themes", source.themes});
  MoveText out;
  out.add_break(concat("{ ", mate_summary(audit), " }"));
  if (has_mate && audit.options.tree &&
      !(is_solved ? result.tree.has_value() : audit.defeat->variations.has_value()))
    out.add_break("{ The variations do not fit in memory. }");
  if (is_solved) add_solution(out, position, result, source.move_number);
  if (audit.is_mated()) add_defeat(out, position, *audit.defeat, source.move_number);
  out.add_words(outcome);
  return concat(notation::spell_tags(tags), '\n', out.text(), "\n\n");
}

extern constexpr Output<audit::MateAudit> mate_pgn_output{
    "pgn", "Print PGN with the solution", mate_pgn, nullptr, "", /*needs_tree=*/true};

}  // namespace mansuba::report
