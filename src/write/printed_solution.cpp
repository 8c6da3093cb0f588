// A solution as a magazine prints it: one paragraph, with threats in brackets.
#include <algorithm>

#include "write/parts.hpp"

namespace mansuba {
namespace write {
namespace {

using problem::is_node;
using problem::NodeId;
using problem::Step;

constexpr std::size_t most_letters = 1200;

std::string within_paragraph(const std::string& text) {
  if (text.size() <= most_letters) return text;
  const std::size_t blank = text.rfind(' ', most_letters);
  return text.substr(0, blank == npos ? 0 : blank) + " etc.";
}

class Paragraph {
 public:
  Paragraph(const ChessAnswer& answer, const Spelling& spelling)
      : answer_(answer),
        solution_(answer.solution),
        spelling_{spelling.language, spelling.as_problemists, !answer.options.shortest} {}

  /// Set play, tries, and then the solutions.
  std::string text() {
    const bool has_keys = is_forced(answer_.part.stipulation);
    if (is_node(solution_.set_play))
      add("Set: ", has_keys ? defences(solution_.set_play, 1, "; ") : lines(solution_.set_play));
    for (const Step& step : steps_of(solution_, solution_.tries)) add("", attack(step, 1, "?"));
    if (!has_keys) {
      add("Quicker: ", lines(solution_.quicker_game));
      add("", lines(solution_.play));
    } else if (answer_.options.after_key && is_node(solution_.play)) {
      add("After the key:", after_attack(solution_.play, 1));
    } else if (is_node(solution_.play) && !answer_.options.first) {
      for (const Step& key : steps_of(solution_, solution_.play)) add("", attack(key, 1, "!"));
    } else if (!answer_.main_line.empty()) {
      add("", spell(answer_.main_line, numbered_side(answer_.part), spelling_));
    } else if (!answer_.keys.empty()) {
      add("1.", spell_each(answer_.keys, "/", spelling_) + '!');
    }
    return within_paragraph(is_cut_ ? text_ + " etc." : text_);
  }

 private:
  void add(std::string_view start, const std::string& sentence) {
    if (sentence.empty() || text_.size() > most_letters) return;
    text_ += concat(text_.empty() ? "" : " ", start, sentence,
                    contains(".!?", sentence.back()) ? "" : ".");
  }

  [[nodiscard]] std::string lines(NodeId root) const {
    std::vector<std::string> texts;
    // No line is shorter than this, so that the paragraph is full before the list ends.
    for_each_line_by_length(solution_, root, most_letters / 4, [&](const problem::Line& line) {
      texts.push_back(spell(line, numbered_side(answer_.part), spelling_));
    });
    return join(texts, "; ");
  }

  std::string attack(const Step& step, int number, std::string_view mark) {
    return concat(number, '.', spell(step, spelling_), mark, after_attack(step.next, number));
  }

  /// Duals are named, and the first is followed.
  std::string answers(NodeId id, int number) {
    const problem::Node& node = solution_.graph[id];
    if (!is_node(node.main_step().next))
      return concat(number, '.', spell_each(node.steps, "/", spelling_),
                    node.main_step().next == problem::not_followed ? " etc." : "");
    problem::Line duals = node.steps;
    duals.erase(duals.begin() + node.main);
    return attack(node.main_step(), number,
                  duals.empty() ? "" : concat(" [or ", spell_each(duals, "/", spelling_), ']'));
  }

  std::string after_attack(NodeId id, int number) {
    constexpr std::size_t most_attacks = 2000;
    is_cut_ |= ++attacks_ > most_attacks;
    if (!is_node(id) || is_cut_) return "";
    const problem::Node& node = solution_.graph[id];
    const auto ends = [](const Step& step) { return step.next == problem::goal_reached; };
    if (std::all_of(node.steps.begin(), node.steps.end(), ends))
      return ' ' + spell_each(node.steps, "/", spelling_);
    const auto is_answered = [](const Step& step) { return step.next != problem::no_play; };
    const bool waits = number == 1 && answer_.options.threats && !node.is_check &&
                       std::any_of(node.steps.begin(), node.steps.end(), is_answered);
    const std::string threat = is_node(node.threats)
                                   ? concat(" (", answers(node.threats, number + 1), ')')
                               : waits ? " (zugzwang)"
                                       : "";
    const std::string play = defences(id, number, number == 1 ? "; " : ", ");
    problem::Line refutations = node.steps;
    std::erase_if(refutations, is_answered);
    // Deeper down, a defence that follows its attack at once needs no number.
    const std::size_t label =
        number > 1 && threat.empty() && !play.empty() ? concat(number, "...").size() : 0;
    return concat(threat, play.empty() ? "" : " ", play.substr(label),
                  refutations.empty() ? ""
                                      : concat(play.empty() ? " but " : "; but ", number, "...",
                                               spell_each(refutations, "/", spelling_), '!'));
  }

  /// Those that parry, together where the same play follows.
  std::string defences(NodeId id, int number, std::string_view separator) {
    std::vector<std::pair<std::string, problem::Line>> groups;
    for (const Step& step : steps_of(solution_, id)) {
      if (step.allows_threats || step.next == problem::no_play) continue;
      const std::string play = is_node(step.next) ? ' ' + answers(step.next, number + 1) : "";
      auto same = std::find_if(groups.begin(), groups.end(),
                               [&play](const auto& group) { return group.first == play; });
      if (same == groups.end()) same = groups.insert(same, {play, {}});
      same->second.push_back(step);
    }
    return join(groups, separator, [&](const auto& group) {
      return concat(number, "...", spell_each(group.second, "/", spelling_), group.first);
    });
  }

  const ChessAnswer& answer_;
  const problem::Solution& solution_;
  Spelling spelling_;
  std::string text_;
  std::size_t attacks_ = 0;
  bool is_cut_ = false;
};

}  // namespace
}  // namespace write

std::string printed_solution(const Audit& audit, const Spelling& spelling) {
  if (audit.chess() == nullptr) return "";
  // The tables know which moves win, but only its composer knows which lines make a study.
  const std::string& stated = write::chess_of(audit).claims.solution;
  if (is_study(audit.chess()->part.stipulation) && audit.chess()->index == 0 && !stated.empty())
    return write::within_paragraph(join(split_words(stated), " "));
  return write::Paragraph(*audit.chess(), spelling).text();
}

}  // namespace mansuba
