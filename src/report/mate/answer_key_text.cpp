#include "report/mate/answer_key_text.hpp"

#include <algorithm>

#include "report/move_text.hpp"

namespace mansuba::report {
namespace {

using audit::AnswerKey;

std::string attacks_text(const Position& position, const std::vector<AnswerKey::Attack>& attacks,
                         const std::vector<Move>& slower, int number, const std::string& margin);

std::string defences_text(const Position& attacked, const AnswerKey::Attack& attack, int number,
                          const std::string& margin) {
  std::vector<std::pair<std::vector<Move>, std::string>> groups;
  for (const AnswerKey::Defence& defence : attack.defences) {
    std::string text = attacks_text(attacked.after(defence.move), defence.answers, defence.slower,
                                    number + 1, margin + "  ");
    const auto same = std::find_if(groups.begin(), groups.end(),
                                   [&text](const auto& group) { return group.second == text; });
    if (same == groups.end()) {
      groups.emplace_back(std::vector{defence.move}, std::move(text));
    } else {
      same->first.push_back(defence.move);
    }
  }
  const std::string label =
      move_number(attacked, attacked.turn() == Color::white ? number + 1 : number);
  std::string text;
  for (const auto& [defences, answers] : groups)
    text += concat(margin, label, san_list(attacked, defences, ", "), "  ", answers);
  return text;
}

/// The first attack goes on the line that is open. Attacks that are not followed share it.
std::string attacks_text(const Position& position, const std::vector<AnswerKey::Attack>& attacks,
                         const std::vector<Move>& slower, int number, const std::string& margin) {
  const std::string label = move_number(position, number);
  std::string text;
  for (const AnswerKey::Attack& attack : attacks) {
    if (!text.empty()) text += text.ends_with('\n') ? margin + "or " : " or ";
    text += label + to_san(position, attack.move);
    if (!attack.defences.empty())
      text += '\n' + defences_text(position.after(attack.move), attack, number, margin + "  ");
  }
  if (!slower.empty())
    text += concat(text.ends_with('\n') ? margin : " ",
                   "(slower, but in time: ", san_list(position, slower, ", "), ')');
  return text.ends_with('\n') ? text : text + '\n';
}

}  // namespace

std::string answer_key_text(const Position& position, const AnswerKey& key) {
  return attacks_text(position, key.keys, {}, 1, "");
}

}  // namespace mansuba::report
