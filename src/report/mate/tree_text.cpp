#include "report/mate/tree_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_set>

#include "report/move_text.hpp"

namespace mansuba::report {
namespace {

struct Group {
  std::vector<Move> defences;
  std::string answer;
};

/// The same first move is not enough: what mates at once in one position may take longer, or meet
/// other defences, in the next.
bool is_same_play(const mate::Tree& a, const mate::Tree& b) {
  const auto is_same_variation = [](const mate::Variation& x, const mate::Variation& y) {
    return x.defence == y.defence && is_same_play(x.answer, y.answer);
  };
  return a.move == b.move &&
         std::equal(a.threat.begin(), a.threat.end(), b.threat.begin(), b.threat.end(),
                    is_same_play) &&
         std::equal(a.variations.begin(), a.variations.end(), b.variations.begin(),
                    b.variations.end(), is_same_variation);
}

class TreeWriter {
 public:
  explicit TreeWriter(bool threats_were_sought) : threats_were_sought_(threats_were_sought) {}

  /// The attacker's move number `number`, the end of its line, and its variations at `indent`.
  [[nodiscard]] std::string write(const Position& position, const mate::Tree& tree, int number,
                                  std::size_t indent) const {
    const Position attacked = position.after(tree.move);
    std::string text =
        fmt::format("{}.{}{}", number, to_san(position, tree.move), number == 1 ? "!" : "");
    if (!tree.threat.empty()) {
      Setup passed = attacked.setup();
      passed.turn = position.turn();
      passed.en_passant.reset();
      text += " threat: " + write(Position(passed), tree.threat.front(), number + 1, indent + 8);
    } else {
      text += threats_were_sought_ && !attacked.in_check() ? " zugzwang\n" : "\n";
    }
    for (const Group& group : group_defences(attacked, tree, number, indent)) {
      text += fmt::format("{:{}}{}...{}  {}", "", indent, number,
                          san_list(attacked, group.defences, ", "), group.answer);
    }
    return text;
  }

 private:
  /// Defences share a line when all that follows reads the same. Those that allow the threat come
  /// last.
  [[nodiscard]] std::vector<Group> group_defences(const Position& attacked, const mate::Tree& tree,
                                                  int number, std::size_t indent) const {
    std::vector<Group> groups;
    Group idle{{}, "allow the threat\n"};
    for (const auto& [defence, answer] : tree.variations) {
      if (!tree.threat.empty() && is_same_play(answer, tree.threat.front())) {
        idle.defences.push_back(defence);
        continue;
      }
      std::string text = write(attacked.after(defence), answer, number + 1, indent + 4);
      const auto same = std::find_if(groups.begin(), groups.end(),
                                     [&text](const Group& group) { return group.answer == text; });
      if (same == groups.end()) {
        groups.push_back({{defence}, std::move(text)});
      } else {
        same->defences.push_back(defence);
      }
    }
    if (idle.defences.size() == 1) idle.answer = "allows the threat\n";
    if (!idle.defences.empty()) groups.push_back(std::move(idle));
    return groups;
  }

  bool threats_were_sought_;
};

class ChoiceWriter {
 public:
  explicit ChoiceWriter(const mate::Choices& choices) : choices_(choices) {}

  /// `line` is the play that leads to `position`.
  void add_below(const Position& position, const mate::Tree& tree, int number, std::string line) {
    const Position attacked = position.after(tree.move);
    line += fmt::format("{}.{}", number, to_san(position, tree.move));
    for (const mate::Tree& threat : tree.threat)
      add(PositionAccess::trusted(chess::pass(chess::board_of(attacked))), threat, number + 1,
          line + " threatens ");
    for (const auto& [defence, answer] : tree.variations)
      add(attacked.after(defence), answer, number + 1,
          concat(line, ' ', to_san(attacked, defence), ' '));
  }

  std::string text;

 private:
  void add(const Position& position, const mate::Tree& tree, int number, const std::string& line) {
    const std::vector<Move>& moves = choices_.in(chess::board_of(position));
    const bool is_new = seen_.insert(&moves).second;
    if (moves.size() > 1 && (is_new || number == 2))
      text += fmt::format("    {}{}.{}\n", line, number, san_list(position, moves, " or "));
    if (is_new) add_below(position, tree, number, line);
  }

  const mate::Choices& choices_;
  std::unordered_set<const std::vector<Move>*> seen_;
};

}  // namespace

std::string choices_text(const Position& position, const mate::Tree& tree,
                         const mate::Choices& choices) {
  ChoiceWriter writer(choices);
  writer.add_below(position, tree, 1, "");
  return writer.text.empty() ? "" : "Duals and double threats:\n" + writer.text;
}

std::string tree_text(const Position& position, const mate::Tree& tree, bool threats_were_sought) {
  return TreeWriter(threats_were_sought).write(position, tree, 1, 4);
}

}  // namespace mansuba::report
