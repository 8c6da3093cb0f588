#include "naive/certificates.hpp"

#include <algorithm>
#include <map>
#include <sstream>

#include "naive/mailbox.hpp"

namespace naive {
namespace {

using Words = std::vector<std::string>;

/// Follows every line from the start. A step that has been reached before must be in the same
/// position.
class CertificateWalk {
 public:
  static constexpr int fails = 1'000'000;

  explicit CertificateWalk(std::vector<Words> steps) : steps_(std::move(steps)) {}

  int length(std::size_t number, const Mailbox& board) {
    if (number >= steps_.size()) return fails;
    if (const auto seen = positions_.find(number); seen != positions_.end())
      return seen->second == identity(board) ? lengths_[number] : fails;
    positions_[number] = identity(board);
    lengths_[number] = fails;  // for a line that comes back here
    const std::string& attack = steps_[number][1];
    const Words legal = board.moves();
    if (attack != "-" && std::count(legal.begin(), legal.end(), attack) == 0) return fails;
    if (attack == "-") return lengths_[number] = longest_defence(number, board);
    return lengths_[number] = 1 + longest_defence(number, board.after(attack));
  }

  [[nodiscard]] bool has_used_every_step() const { return positions_.size() + 1 == steps_.size(); }

 private:
  static std::string identity(const Mailbox& board) {
    std::string text = board.squares + (board.white_moves ? "w" : "b") + board.castling;
    for (const std::string& move : board.moves()) text += move;
    return text;
  }

  int longest_defence(std::size_t number, const Mailbox& board) {
    if (steps_[number].size() == 3 && steps_[number][2][0] == '=')
      number = std::stoul(steps_[number][2].substr(1));
    Words answered;
    int longest = 0;
    const Words legal = board.moves();
    for (std::size_t i = 2; i < steps_[number].size(); ++i) {
      const std::string& word = steps_[number][i];
      answered.push_back(word.substr(0, word.find(':')));
      if (std::count(legal.begin(), legal.end(), answered.back()) == 0) return fails;
      longest = std::max(longest, length(std::stoul(word.substr(word.find(':') + 1)),
                                         board.after(answered.back())));
    }
    std::sort(answered.begin(), answered.end());
    return answered == legal && (!legal.empty() || board.is_checkmate()) ? longest : fails;
  }

  /// The words of each line; the first is the claim.
  std::vector<Words> steps_;
  std::map<std::size_t, std::string> positions_;
  std::map<std::size_t, int> lengths_;
};

}  // namespace

bool certificate_holds(const std::string& text) {
  std::vector<Words> lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) {
    std::istringstream words(line);
    lines.emplace_back();
    for (std::string word; words >> word;) lines.back().push_back(word);
  }
  const Words claim = lines.front();
  CertificateWalk walk(lines);
  const Mailbox start(claim[2] + ' ' + claim[3] + ' ' + claim[4] + ' ' + claim[5]);
  return walk.length(1, start) == std::stoi(claim[1]) && walk.has_used_every_step();
}

}  // namespace naive
