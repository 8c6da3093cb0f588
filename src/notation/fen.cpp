#include "notation/fen.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "chess/generate.hpp"
#include "mansuba/board.hpp"
#include "mansuba/text.hpp"
#include "model/phrase.hpp"
#include "notation/field_names.hpp"

namespace mansuba {
namespace notation {
namespace {

/// Of "(wG)" and the like at the start of `text`, or of a bare G for a grasshopper; 0 for none.
std::size_t fairy_token_size(std::string_view text) {
  if (to_lower(text[0]) == 'g') return 1;
  const std::size_t end = text[0] == '(' ? text.substr(0, 7).find(')') : npos;
  const auto fits = [](char c) { return is_letter(c) || is_digit(c) || c == '!'; };
  return end != npos && end > 1 && std::all_of(text.begin() + 1, text.begin() + end, fits) ? end + 1
                                                                                           : 0;
}

/// Olive gives the colour by the case of the code, and marks a neutral man with "!".
Piece fairy_man_in(std::string_view token) {
  std::string_view code = token.size() == 1 ? token : token.substr(1, token.size() - 2);
  const bool is_neutral = take_prefix(code, "!");
  const bool has_lower = std::any_of(code.begin(), code.end(), is_lower);
  const bool has_upper = std::any_of(code.begin(), code.end(), is_upper);
  const std::optional<Role> role = fairy::role_coded(code);
  if (role && (is_neutral || has_lower != has_upper))
    return {*role, is_neutral || has_upper ? Color::white : Color::black, is_neutral};
  if (const std::optional<Piece> man = fairy::piece_of(code); man && !is_neutral) return *man;
  throw InputError(ErrorCode::unsupported,
                   concat("the fairy piece ", quote(token), " is not supported"));
}

/// Appends the men of one rank, with `row` counted from the top, and returns its width.
int parse_rank(std::string_view text, int row, std::vector<tour::Man>& men) {
  int file = 0;
  for (std::size_t i = 0; i < text.size() && file <= tour::max_side;) {
    if (is_digit(text[i]) && text[i] != '0') {
      int run = 0;
      for (; i < text.size() && is_digit(text[i]) && run <= tour::max_side; ++i)
        run = 10 * run + (text[i] - '0');
      file += run;
      continue;
    }
    if (const std::size_t size = fairy_token_size(text.substr(i)); size > 0) {
      men.push_back({{file++, row}, fairy_man_in(text.substr(std::exchange(i, i + size), size))});
      continue;
    }
    const Role role = english.role_of(to_upper(text[i]));
    if (role == Role::none)
      throw InputError(
          concat("unknown piece ", quote(character_at(text, i)), " in the FEN rank ", quote(text)));
    men.push_back({{file++, row}, {role, is_upper(text[i++]) ? Color::white : Color::black}});
  }
  if (file > tour::max_side)
    throw InputError(ErrorCode::out_of_range,
                     concat("the FEN rank ", quote(text), " is wider than the limit of ",
                            tour::max_side, " squares"));
  return file;
}

bool read_turn(std::string_view word, Setup& setup) {
  if (word.size() != 1 || !contains("wb", to_lower(word[0]))) return false;
  setup.turn = to_lower(word[0]) == 'w' ? Color::white : Color::black;
  return true;
}

/// Word processors turn a hyphen into a dash.
bool is_dash(std::string_view word) { return word == "-" || word == "–" || word == "—"; }

bool read_castling(std::string_view word, Setup& setup) {
  if (is_dash(word)) return true;
  constexpr std::string_view letters = "KQkqHAha";  // the last four are Shredder's spelling
  if (word.find_first_not_of(letters) != std::string_view::npos) return false;
  for (const char letter : word) setup.castling[letters.find(letter) % 4] = true;
  return true;
}

bool read_en_passant(std::string_view word, Setup& setup) {
  if (is_dash(word)) return true;
  if (word.size() != 2 || !contains("abcdefgh", to_lower(word[0])) ||
      !contains("12345678", word[1]))
    return false;
  setup.en_passant = static_cast<Square>(8 * (word[1] - '1') + (to_lower(word[0]) - 'a'));
  return true;
}

/// The next field of `text`, and what follows it. Web addresses have underscores for blanks.
std::pair<std::string_view, std::string_view> peek_field(std::string_view text,
                                                         bool has_underscores) {
  text = trim(text);
  if (has_underscores && text.starts_with('_')) text.remove_prefix(1);
  const auto ends_field = [=](char c) {
    return is_blank(c) || c == ';' || (c == '_' && has_underscores);
  };
  const std::size_t end = std::find_if(text.begin(), text.end(), ends_field) - text.begin();
  return {text.substr(0, end), text.substr(end)};
}

bool is_placement_character(char c) { return is_digit(c) || contains("/pnbrqksg", to_lower(c)); }

}  // namespace

FenFields split_fen(std::string_view text) {
  struct Field {
    bool (*read)(std::string_view, Setup&);
    std::string_view expected;
  };
  constexpr std::array<Field, 3> optional_fields{
      {{read_turn, "the side to move, w or b"},
       {read_castling, "castling rights, such as KQkq or -"},
       {read_en_passant, "an en passant square or -"}}};
  FenFields fields;
  const bool has_underscores = contains(peek_field(text, false).first, '_');
  std::tie(fields.placement, text) = peek_field(text, has_underscores);
  for (const Field& field : optional_fields) {
    const auto [word, rest] = peek_field(text, has_underscores);
    const bool is_counter = all_digits(word) && field.read != read_turn;
    if (word.empty() || !field.read(word, fields.setup)) {
      // Operations may follow a FEN that is cut short, but a mistyped field must not pass for one.
      const bool is_stipulation = field.read == read_turn && !contains(text, ';') &&
                                  !word.empty() && (word.size() > 1 || !is_letter(word[0])) &&
                                  !all_digits(word);
      if (is_counter || is_stipulation || word.empty() || word.starts_with("1.") ||
          problem::starts_phrase(word) || is_one_of(word, "c0 difficulty") ||
          meaning_of(word, Among::tags) != Meaning::none)
        break;
      throw InputError(concat("expected ", field.expected, ", but found ", quote(word)));
    }
    ++fields.given;
    text = rest;
  }
  if (const auto [word, rest] = peek_field(text, has_underscores); is_dash(word)) text = rest;
  for (int* counter : {&fields.counters.halfmove_clock, &fields.counters.move_number}) {
    const auto [word, rest] = peek_field(text, has_underscores);
    // The 2 of "2 solutions" is no counter.
    if (!all_digits(word) || lowercase(trim(rest).substr(0, 3)) == "sol") break;
    *counter = static_cast<int>(std::min<std::int64_t>(parse_integer(word).value_or(0), 1'000'000));
    text = rest;
  }
  fields.counters.move_number = std::max(fields.counters.move_number, 1);
  fields.rest = trim(text);
  return fields;
}

FenFields split_whole_fen(std::string_view text) {
  const FenFields fields = split_fen(text);
  if (!fields.rest.empty())
    throw InputError(concat("unexpected ", quote(fields.rest), " after the FEN"));
  return fields;
}

tour::Placement parse_placement(std::string_view placement) {
  if (placement.ends_with('/')) placement.remove_suffix(1);
  tour::Placement placed{.files = 0, .ranks = 0};
  placed.men.reserve(32);
  for (std::size_t start = 0; start <= placement.size(); ++placed.ranks) {
    if (placed.ranks == tour::max_side)
      throw InputError(ErrorCode::out_of_range,
                       concat("the FEN has more than ", tour::max_side, " ranks"));
    const std::string_view rank = placement.substr(start, placement.find('/', start) - start);
    const int width = parse_rank(rank, placed.ranks, placed.men);
    if (width == 0) throw InputError("the FEN has an empty rank");
    if (placed.ranks > 0 && width != placed.files)
      throw InputError(concat("the FEN rank ", quote(rank), " has ", count_of(width, "square"),
                              ", but the first has ", placed.files));
    placed.files = width;
    start += rank.size() + 1;
  }
  for (tour::Man& man : placed.men) man.square.rank = placed.ranks - 1 - man.square.rank;
  return placed;
}

Setup setup_of(const FenFields& fields) {
  const tour::Placement placed = parse_placement(fields.placement);
  if (placed.files != 8 || placed.ranks != 8)
    throw InputError(concat("the FEN has ", count_of(placed.ranks, "rank"), " of ",
                            count_of(placed.files, "square"), ", not 8 of 8"));
  Setup setup = fields.setup;
  if (!fields.has_castling()) setup.castling.fill(true);
  for (const tour::Man& man : placed.men) setup.men[tour::index_of(man.square)] = man.piece;
  return setup;
}

std::string with_fairy_men_masked(std::string_view text) {
  std::string masked(text);
  for (std::size_t at = 0; (at = masked.find('(', at)) != npos; ++at) {
    const std::size_t size = fairy_token_size(text.substr(at));
    const auto is_in_a_word = [text](std::size_t next) {
      return next < text.size() &&
             (is_placement_character(text[next]) || contains("()", text[next]));
    };
    if (size > 0 && (is_in_a_word(at - 1) || is_in_a_word(at + size)))
      masked.replace(at, size, size, 'q');
  }
  return masked;
}

std::optional<std::size_t> find_position(std::string_view line) {
  if (!contains(line, '/')) return std::nullopt;
  const std::string masked = contains(line, '(') ? with_fairy_men_masked(line) : "";
  if (!masked.empty()) line = masked;
  const auto words = split_words(line, "|,;:=\"'[](){}<>`*");
  for (const std::string_view& word : words) {
    std::string_view tail = word.substr(word.rfind('.', word.rfind('/')) + 1);
    auto slashes = std::count(tail.begin(), tail.end(), '/');
    const bool is_address = tail.size() < word.size();
    for (; is_address && slashes > 7; --slashes) tail.remove_prefix(tail.find('/') + 1);
    const std::string_view placement = tail.substr(0, tail.find('_'));
    const auto fitting = static_cast<std::size_t>(
        std::count_if(placement.begin(), placement.end(), is_placement_character));
    // Too few ranks make a position only where they cannot be a date or a fraction in a caption.
    const bool stands_as_one = &word == words.data() && !is_address &&
                               fitting == placement.size() &&
                               (words.size() == 1 ? slashes != 2 : is_one_of(words[1], "w b"));
    if (slashes >= (stands_as_one ? 1 : 4) && 3 * fitting >= 2 * placement.size())
      return tail.data() - line.data() +
             (tail.starts_with("«")   ? 2
              : tail.starts_with("“") ? 3
                                      : 0);
  }
  return std::nullopt;
}

bool is_whole_fen(std::string_view text) {
  try {
    return std::count(text.begin(), text.end(), '/') >= 7 && find_position(text) == 0 &&
           split_fen(text).rest.empty();
  } catch (const InputError&) {
    return false;
  }
}

Setup understood_setup(const Position& position) {
  Setup setup = position.setup();
  if (chess::en_passant_captors<chess::Portable>(chess::board_of(position)) == 0)
    setup.en_passant.reset();
  return setup;
}

}  // namespace notation

Position parse_fen(std::string_view fen, std::vector<std::string>* warnings) {
  const notation::FenFields fields = notation::split_whole_fen(fen);
  Setup setup = setup_of(fields);
  setup.castling = fields.setup.castling;
  if (warnings != nullptr && !fields.has_castling() && possible_castling(setup) != setup.castling)
    warnings->emplace_back(
        "the FEN has no castling field, so castling is off though a king and a rook are at home");
  return Position(setup, warnings);
}

CountedPosition read_position(std::string_view fen, std::vector<std::string>* warnings) {
  const notation::FenFields fields = notation::split_whole_fen(fen);
  return {Position(setup_of(fields), fields.has_castling() ? warnings : nullptr), fields.counters};
}

void notation::play_legal(CountedPosition& now, Move move) {
  const chess::Board board = chess::board_of(now.position);
  const bool is_pass = move == chess::no_move;
  now.position = PositionAccess::trusted(is_pass ? chess::pass(board) : chess::play(board, move));
  const bool resets_clock =
      !is_pass && (has_bit(board.pawns, move.from) || chess::is_capture(board, move));
  now.counters.halfmove_clock = resets_clock ? 0 : now.counters.halfmove_clock + 1;
  now.counters.move_number += board.turn == Color::black ? 1 : 0;
}

void CountedPosition::play(Move move) {
  if (move != chess::no_move) std::ignore = position.after(move);  // throws if it is not legal
  notation::play_legal(*this, move);
}

std::string to_fen(const Position& position, int halfmove_clock, int move_number) {
  return concat(spell_setup(notation::understood_setup(position)), ' ', halfmove_clock, ' ',
                move_number);
}

}  // namespace mansuba
