#include "naive/printed_tree.hpp"

#include <algorithm>
#include <regex>
#include <sstream>
#include <stdexcept>

#include "naive/mailbox.hpp"

namespace naive {
namespace {

struct PrintedAttack {
  std::string move;
  std::vector<PrintedAttack> threat;
  /// For each line below the move: its defences, and its answer unless they allow the threat.
  std::vector<std::vector<std::string>> defences;
  std::vector<std::vector<PrintedAttack>> answers;
};

using Lines = std::vector<std::string>;

/// `rest` is what is left of the current line. The move's own lines stand at `indent`.
PrintedAttack read_attack(const std::string& rest, Lines& lines, std::size_t indent) {
  static const std::regex attack_form(
      R"(\d+\.([^ !/]+)(?:/\S+)?(?:!| \(dual\))?(?: zugzwang| threats?: (.*))?)");
  static const std::regex defence_form(R"( *\d+\.\.\.(.*?)  (.*))");
  std::smatch parts;
  if (!std::regex_match(rest, parts, attack_form)) throw std::runtime_error("unreadable: " + rest);
  PrintedAttack attack{parts[1], {}, {}, {}};
  if (parts[2].matched) attack.threat.push_back(read_attack(parts[2], lines, indent + 8));
  while (!lines.empty() && lines.back().find_first_not_of(' ') == indent) {
    const std::string line = lines.back();
    lines.pop_back();
    if (!std::regex_match(line, parts, defence_form))
      throw std::runtime_error("unreadable: " + line);
    std::istringstream words(parts[1]);
    auto& defences = attack.defences.emplace_back();
    for (std::string word; words >> word;) defences.push_back(word.substr(0, word.find(',')));
    auto& answer = attack.answers.emplace_back();
    if (!parts[2].str().ends_with("not parry"))
      answer.push_back(read_attack(parts[2], lines, indent + 4));
  }
  return attack;
}

std::string move_written(const Mailbox& board, const std::string& san) {
  static const std::regex form(R"(([KQRBN]?)([a-h]?[1-8]?)x?([a-h][1-8])(?:=([QRBN]))?[+#]?)");
  const std::string rank = board.white_moves ? "1" : "8";
  const std::string castling = "Ke" + (san.starts_with("O-O-O") ? "c" + rank : "g" + rank);
  const std::string& text = san[0] == 'O' ? castling : san;
  std::smatch parts;
  std::vector<std::string> fitting = board.moves();
  if (!std::regex_match(text, parts, form)) fitting.clear();
  std::erase_if(fitting, [&](const std::string& move) {
    const int role = std::toupper(board.squares[square_named(move)]);
    return role != (parts[1].length() == 0 ? 'P' : text[0]) || move.substr(2, 2) != parts[3] ||
           move.substr(0, 2).find(parts[2]) == std::string::npos ||
           (move.size() == 5 && std::toupper(move[4]) != parts[4].str()[0]);
  });
  if (fitting.size() != 1) throw std::runtime_error("cannot play " + san);
  return fitting.front();
}

/// A printed attack with its moves spelled out.
struct Attack {
  std::string move;
  bool claims_mate;
  std::vector<std::string> defences;
  std::vector<Attack> answers;
};

void replay(const Mailbox& board, const Attack& attack) {
  const std::vector<std::string> legal = board.moves();
  if (std::find(legal.begin(), legal.end(), attack.move) == legal.end())
    throw std::runtime_error("cannot play " + attack.move);
  const Mailbox next = board.after(attack.move);
  if (attack.claims_mate != next.is_checkmate())
    throw std::runtime_error("false mate sign on " + attack.move);
  if (next.is_checkmate()) return;
  std::vector<std::string> answered = attack.defences;
  std::sort(answered.begin(), answered.end());
  if (answered.empty() || answered != next.moves())
    throw std::runtime_error("a defence to " + attack.move + " is missing");
  for (std::size_t i = 0; i < attack.defences.size(); ++i)
    replay(next.after(attack.defences[i]), attack.answers[i]);
}

/// A threat is read once, where it is printed. A defence that allows it may open a line to the same
/// square for a second man, but the moves that were threatened stay the same.
Attack spelled_out(const Mailbox& board, const PrintedAttack& printed) {
  Attack attack{move_written(board, printed.move), printed.move.ends_with('#'), {}, {}};
  const Mailbox next = board.after(attack.move);
  Mailbox passed = next;
  passed.white_moves = board.white_moves;
  passed.en_passant = "-";
  std::vector<Attack> threats;
  for (const PrintedAttack& threat : printed.threat)
    replay(passed, threats.emplace_back(spelled_out(passed, threat)));
  for (std::size_t i = 0; i < printed.defences.size(); ++i) {
    for (const std::string& defence : printed.defences[i]) {
      const Mailbox defended =
          next.after(attack.defences.emplace_back(move_written(next, defence)));
      attack.answers.push_back(printed.answers[i].empty()
                                   ? threats.at(0)
                                   : spelled_out(defended, printed.answers[i].front()));
    }
  }
  return attack;
}

}  // namespace

std::string fault_in_printed_tree(const std::string& fen, const std::string& text) {
  Lines lines;  // the next one last
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) {
    // Duals and further keys are only named.
    const bool is_key = !lines.empty() && line.starts_with("1.");
    if (!line.empty() && !is_key && !line.substr(line.find_first_not_of(' ')).starts_with("or "))
      lines.push_back(line);
  }
  std::reverse(lines.begin(), lines.end());
  try {
    const std::string first = lines.at(lines.size() - 1);
    lines.pop_back();
    replay(Mailbox(fen), spelled_out(Mailbox(fen), read_attack(first, lines, 4)));
    return lines.empty() ? "" : "left over: " + lines.back();
  } catch (const std::exception& fault) {
    return fault.what();
  }
}

}  // namespace naive
