#include "journal/entries.hpp"

#include <fmt/format.h>
#include <zlib.h>

#include <charconv>

#include "mansuba/notation.hpp"
#include "mansuba/text.hpp"

namespace mansuba::journal {
namespace {

std::string checksum_of(std::string_view line) {
  return fmt::format("{:08x}",
                     crc32_z(0, reinterpret_cast<const Bytef*>(line.data()), line.size()));
}

void require(bool holds) {
  if (!holds) throw InputError("this line of the journal cannot be read");
}

template <class Number>
Number number_in(std::string_view text, int base = 10) {
  Number number{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number, base);
  require(error == std::errc() && end == text.data() + text.size());
  return number;
}

Move move_in(std::string_view text) {
  require(text.size() == 4 || (text.size() == 5 && contains("nbrq", text[4])));
  const auto square = [&](std::size_t at) {
    require(contains("abcdefgh", text[at]) && contains("12345678", text[at + 1]));
    return 8 * (text[at + 1] - '1') + text[at] - 'a';
  };
  return chess::make_move(square(0), square(2),
                          text.size() == 5 ? role_from_letter(text[4]) : Role::none);
}

void read_facts(std::string_view words, std::vector<Fact>& facts) {
  chess::PackedMen men;
  for (std::string_view word : split_words(words)) {
    const std::string_view flips = take_until(word, ':');
    for (std::size_t at = 0; at < flips.size(); at += 2) {
      const auto index = number_in<std::uint8_t>(flips.substr(at, 2), 16);
      men.planes[index / 64] ^= bit(index % 64);
    }
    const auto rights = number_in<std::uint16_t>(take_until(word, ':'), 16);
    const auto fails_within = number_in<std::uint8_t>(take_until(word, ':'));
    const auto mates_within = number_in<std::uint8_t>(take_until(word, ':'));
    facts.push_back({{men, rights},
                     {fails_within, mates_within, word.empty() ? chess::no_move : move_in(word)}});
  }
}

void read_tasks(std::string_view words, Topic& topic) {
  for (std::string_view word : split_words(words)) {
    std::vector<search::FoundLine>& lines = topic.tasks[std::string(take_until(word, ';'))] = {};
    while (!word.empty()) {
      std::string_view moves = take_until(word, ';');
      search::FoundLine& line = lines.emplace_back();
      line.reaches_goal = !take_prefix(moves, "+");
      while (!moves.empty()) line.moves.push_back(move_in(take_until(moves, ',')));
    }
  }
}

void require_agreement(const Statement& first, std::string_view text, std::string_view what) {
  if (first.text != text)
    throw InputError(concat("the journals that were joined here are for different ", what,
                            "; see line ", first.line));
}

void read_line(std::string_view words, std::size_t line, Contents& contents) {
  const std::string_view first = take_until(words, ' ');
  if (first == "question") {
    if (!contents.question) contents.question = {std::string(words), line};
    return require_agreement(*contents.question, words, "options");
  }
  require(contents.question.has_value());
  if (first == "record") {
    const auto number = number_in<std::size_t>(take_until(words, ' '));
    const auto known = contents.records.emplace(number, Statement{std::string(words), line}).first;
    return require_agreement(known->second, words, "problems");
  }
  require(contents.records.contains(number_in<std::size_t>(first.substr(0, first.find('.')))));
  Topic& topic = contents.parts[std::string(first)][std::string(take_until(words, ' '))];
  const std::string_view kind = take_until(words, ' ');
  require(kind == "facts" || kind == "tasks");
  kind == "facts" ? read_facts(words, topic.facts) : read_tasks(words, topic);
}

/// Whether the line is nothing but headers, any of which may be cut short.
bool is_headers(std::string_view line) {
  while (line.starts_with(header.front())) {
    const auto ends = std::mismatch(line.begin(), line.end(), header.begin(), header.end());
    line.remove_prefix(ends.first - line.begin());
  }
  return line.empty();
}

}  // namespace

/// A run that is killed may leave a line unfinished. It is then the last, or the next run's header
/// goes on from it. So a line that fails its checksum anywhere else is damage.
Contents read_contents(ByteSource& source) {
  Contents contents;
  LineReader lines(source);
  std::size_t unfinished = 0;
  for (bool is_first = true; const std::optional<std::string_view> line = lines.next_filled();
       is_first = false) {
    std::string_view words = *line;
    // A line that lacked only its end was read by the run that then wrote its header there.
    while (words.ends_with(header)) words.remove_suffix(header.size());
    const std::string_view checksum = take_until(words, ' ');
    if (line->starts_with(header.substr(0, header.size() - 1)) && !is_headers(*line))
      throw InputError(ErrorCode::unsupported, "this journal is from a later version of Mansuba",
                       lines.line());
    if (is_first && !is_headers(*line)) throw InputError("this is not a journal", lines.line());
    if (unfinished != 0 && *line != header)
      throw InputError("this line of the journal is damaged", unfinished)
          .advising("delete it to go on");
    unfinished = 0;
    if (checksum != checksum_of(words)) {
      unfinished = line->ends_with(header) ? 0 : lines.line();
      continue;
    }
    try {
      read_line(words, lines.line(), contents);
    } catch (const InputError& error) {
      throw error.at(lines.line());
    }
  }
  return contents;
}

std::string sealed(std::string_view line) { return concat(checksum_of(line), ' ', line, '\n'); }

std::string spell_facts(std::span<const Fact> facts) {
  std::string text = "facts";
  const auto out = std::back_inserter(text);
  chess::PackedMen men;
  for (const auto& [key, bounds] : facts) {
    text += ' ';
    for (std::size_t plane = 0; plane < men.planes.size(); ++plane) {
      for (const int index : Bits(men.planes[plane] ^ key.men.planes[plane]))
        fmt::format_to(out, "{:02x}", 64 * plane + index);
    }
    men = key.men;
    fmt::format_to(out, ":{:x}:{}:{}", key.rights, bounds.fails_within, bounds.mates_within);
    if (bounds.move != chess::no_move) text += ':' + to_uci(bounds.move);
  }
  return text;
}

std::string spell_task(const std::string& task, std::span<const search::FoundLine> lines) {
  std::string text = task;
  for (const search::FoundLine& line : lines)
    text += concat(line.reaches_goal ? ";" : ";+", join(line.moves, ",", to_uci));
  return text;
}

}  // namespace mansuba::journal
