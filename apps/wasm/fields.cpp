#include "wasm/fields.hpp"

#include "mansuba/tour_notation.hpp"

namespace mansuba::wasm {
namespace {

/// In a row, a fairy man is a character from Unicode's private area, which counts through the two
/// characters of his code, his colour and whether he is royal. See web/src/model/fairy.ts.
constexpr int first_fairy_symbol = 0xE000;
constexpr std::string_view code_characters = " ABCDEFGHIJKLMNOPQRSTUVWXYZ1234567";
constexpr int code_base = code_characters.size();

std::string symbol_of(Piece piece) {
  if (!is_fairy(piece)) return concat(piece_letter(piece));
  const std::string code = concat(fairy::code_of(piece.role), ' ');
  const auto number = code_characters.find(code[0]) * code_base + code_characters.find(code[1]);
  const auto symbol = first_fairy_symbol + 6 * number + (piece.is_royal ? 3 : 0) +
                      (piece.is_neutral ? 2 : static_cast<int>(piece.color));
  return {static_cast<char>(0xE0 | symbol >> 12), static_cast<char>(0x80 | (symbol >> 6 & 63)),
          static_cast<char>(0x80 | (symbol & 63))};
}

Piece piece_for(std::string_view symbol) {
  if (symbol.size() != 3)
    return {role_from_letter(symbol[0]), is_upper(symbol[0]) ? Color::white : Color::black};
  const int number =
      ((symbol[0] & 15) << 12 | (symbol[1] & 63) << 6 | (symbol[2] & 63)) - first_fairy_symbol;
  const std::string token = concat("wbn"[std::abs(number) % 3], number % 6 > 2 ? "r" : "",
                                   code_characters.at(number / 6 / code_base),
                                   code_characters.at(number / 6 % code_base));
  const std::optional<Piece> piece = fairy::piece_of(trim(token));
  if (!piece) throw InputError(concat("the fairy piece ", quote(trim(token)), " is not supported"));
  return *piece;
}

}  // namespace

std::string text_in(const Json& object, const char* field) { return object.value(field, ""); }

bool flag_in(const Json& object, const char* field) { return object.value(field, false); }

std::int64_t number_in(std::string_view text, std::string_view name, std::int64_t least,
                       std::int64_t most) {
  const std::optional<std::int64_t> number = parse_integer(trim(clean_text(text)));
  if (number && *number >= least && *number <= most) return *number;
  throw InputError(concat(name, " must be a whole number from ", least, " to ", most));
}

std::string sentence_of(std::string_view clause) {
  std::string sentence(clause);
  if (!sentence.empty()) sentence.front() = to_upper(sentence.front());
  return sentence.ends_with('.') || sentence.ends_with('?') ? sentence : sentence + '.';
}

std::string label_of(const tour::Rules& rules) {
  const std::string sentence = sentence_of(concat(rules.name, ": ", rules.task));
  return sentence.substr(0, sentence.find_first_of(",."));
}

void Inspection::check(const std::string& control, const std::function<void()>& read) {
  try {
    read();
  } catch (const InputError& error) {
    if (!faults.contains(control)) faults[control] = sentence_of(error.cause());
  }
}

void Inspection::offer(const char* control, std::string_view value, std::string_view label) {
  options[control].push_back(Json::array({value, label}));
}

tour::Placement placement_in(const Json& puzzle) {
  const Json& rows = puzzle.at("rows");
  tour::Placement placement{.files = 0, .ranks = static_cast<int>(rows.size())};
  int rank = placement.ranks;
  for (const Json& row : rows) {
    --rank;
    placement.files = 0;
    const auto& symbols = row.get_ref<const std::string&>();
    for (std::size_t at = 0; at < symbols.size(); at += character_at(symbols, at).size()) {
      const Piece piece = piece_for(character_at(symbols, at));
      if (piece.role != Role::none) placement.men.push_back({{placement.files, rank}, piece});
      ++placement.files;
    }
  }
  if (std::max(placement.files, placement.ranks) > tour::max_side)
    throw InputError(concat("a board has at most ", tour::max_side, " files and ranks"));
  return placement;
}

Json rows_of(const tour::Placement& placement) {
  std::vector<std::string> rows;
  for (int rank = placement.ranks - 1; rank >= 0; --rank) {
    std::string& row = rows.emplace_back();
    for (int file = 0; file < placement.files; ++file)
      row += symbol_of(tour::piece_on(placement.men, {file, rank}));
  }
  return rows;
}

Json move_json(const tour::Move& move, int ranks) {
  Json json;
  for (const tour::Square square : {move.from, move.to}) {
    json.push_back(ranks - 1 - square.rank);
    json.push_back(square.file);
  }
  if (move.promotion > Role::king)
    json.push_back(concat(static_cast<int>(move.promotion)));
  else if (move.promotion != Role::none)
    json.push_back(concat(role_letter(move.promotion)));
  return json;
}

Json chess_move_json(Move move) {
  return move_json({tour::square_at(move.from), tour::square_at(move.to), move.promotion}, 8);
}

tour::Move move_in(const Json& move, int ranks) {
  const auto square = [&](std::size_t at) {
    return tour::Square{move.at(at + 1).get<int>(), ranks - 1 - move.at(at).get<int>()};
  };
  const std::string promotion = move.size() > 4 ? move[4].get<std::string>() : "0";
  const std::optional<std::int64_t> number = parse_integer(promotion);
  return {square(0), square(2),
          number ? static_cast<Role>(*number) : role_from_letter(promotion[0])};
}

std::string legend_sentence(const tour::Placement& placement) {
  const std::string legend = join(legend_of(placement), "; ");
  return legend.empty() ? "" : ' ' + sentence_of(legend);
}

Json fairy_men() {
  Json men = Json::array();
  for (int number = 1; static_cast<Role>(number) < fairy::role_at(fairy::men.size()); ++number) {
    const auto role = static_cast<Role>(number);
    men.push_back(Json::array({fairy::code_of(role), role_name(role)}));
  }
  return men;
}

std::string last_operations(const Json& puzzle) {
  const std::string claims = printable(text_in(puzzle, "claims"));
  const std::string title = text_in(puzzle, "title");
  return concat(claims.empty() ? "" : ' ' + claims,
                title.empty() ? "" : concat(" id ", quoted_string(title), ';'));
}

Record read_with_claims(const std::string& text, const Json& puzzle) {
  Record record = read_own_text(concat(text, ' ', printable(text_in(puzzle, "claims"))));
  record.origin.id = text_in(puzzle, "title");
  return record;
}

Record read_own_text(std::string text, Subject subject) {
  return read_text(std::move(text), {subject, "epd"}).at(0);
}

}  // namespace mansuba::wasm
