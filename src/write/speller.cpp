#include "write/speller.hpp"

namespace mansuba::write {
namespace {

/// A traced move is its index between the first two of these, and then its text.
constexpr char before_index = '\1';
constexpr char after_index = '\2';

std::string without_indices(std::string_view text) {
  std::string plain;
  for (; !text.empty(); take_until(text, after_index)) plain += take_until(text, before_index);
  return plain;
}

}  // namespace

std::string Speller::move(const problem::Step& step, Before before) {
  return wrapped(spell(step, spelling_), step.move, before, false);
}

std::string Speller::each(std::span<const problem::Step> steps, std::string_view separator,
                          Before before) {
  return join(steps, separator, [&](const problem::Step& step) { return move(step, before); });
}

std::string Speller::line(const problem::Line& steps, Color numbered) {
  std::string whole = spell(steps, numbered, spelling_);
  if (!traces_) return whole;
  std::string text;
  std::string_view words = whole;
  for (const problem::Step& step : steps) {
    const std::string_view word = take_word(words);
    const std::size_t start = word.rfind('.') + 1;
    const Before before = text.empty() ? Before() : last();
    text += concat(text.empty() ? "" : " ", word.substr(0, start),
                   wrapped(word.substr(start), step.move, before, steps.size() > 1));
  }
  return text;
}

std::string Speller::wrapped(std::string_view word, Move move, Before before, bool is_in_line) {
  if (!traces_) return std::string(word);
  moves_.push_back({0, word.size(), move, before, is_aside, is_in_line});
  return concat(before_index, moves_.size() - 1, after_index, word);
}

bool Speller::read_the_same(std::string_view one, std::string_view other) const {
  return traces_ ? without_indices(one) == without_indices(other) : one == other;
}

PlayText Speller::traced(std::string_view text) const {
  PlayText play;
  // Some moves were spelled and then not used, so the others move up.
  std::vector<std::size_t> places(moves_.size());
  while (true) {
    play.text += take_until(text, before_index);
    if (text.empty()) return play;
    const auto index = static_cast<std::size_t>(*parse_integer(take_until(text, after_index)));
    places[index] = play.moves.size();
    PlayText::Mention& mention = play.moves.emplace_back(moves_[index]);
    mention.start = play.text.size();
    if (mention.after) mention.after = places[*mention.after];
  }
}

}  // namespace mansuba::write
