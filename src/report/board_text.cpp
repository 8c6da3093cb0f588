#include "report/board_text.hpp"

namespace mansuba::report {

std::string draw_board(int files, int ranks, const Style& style,
                       const std::function<std::string(board::Square)>& cell) {
  std::string text;
  for (int rank = ranks - 1; rank >= 0; --rank) {
    text += style.faint(fmt::format("{:>2} ", rank + 1));
    for (int file = 0; file < files; ++file) text += cell({file, rank});
    while (text.ends_with(' ')) text.pop_back();
    text += '\n';
  }
  std::string letters = "  ";
  for (int file = 0; file < files; ++file)
    letters += fmt::format("  {}", static_cast<char>('a' + file));
  return text + style.faint(letters) + '\n';
}

}  // namespace mansuba::report
