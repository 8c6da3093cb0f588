#include "wasm/fields.hpp"

#include "mansuba/tour_notation.hpp"

namespace mansuba::wasm {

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
    for (const char letter : row.get_ref<const std::string&>()) {
      const Piece piece{role_from_letter(letter), is_upper(letter) ? Color::white : Color::black};
      if (piece.role != Role::none) placement.men.push_back({{placement.files, rank}, piece});
      ++placement.files;
    }
  }
  if (std::max(placement.files, placement.ranks) > tour::max_side)
    throw InputError(concat("a board has at most ", tour::max_side, " files and ranks"));
  return placement;
}

Json rows_of(const tour::Placement& placement) {
  std::vector<std::string> rows(placement.ranks, std::string(placement.files, '.'));
  for (const tour::Man& man : placement.men)
    rows[placement.ranks - 1 - man.square.rank][man.square.file] = piece_letter(man.piece);
  return rows;
}

Json move_json(const tour::Move& move, int ranks) {
  Json json;
  for (const tour::Square square : {move.from, move.to}) {
    json.push_back(ranks - 1 - square.rank);
    json.push_back(square.file);
  }
  if (move.promotion != Role::none) json.push_back(concat(role_letter(move.promotion)));
  return json;
}

Json chess_move_json(Move move) {
  return move_json({tour::square_at(move.from), tour::square_at(move.to), move.promotion}, 8);
}

tour::Move move_in(const Json& move, int ranks) {
  const auto square = [&](std::size_t at) {
    return tour::Square{move.at(at + 1).get<int>(), ranks - 1 - move.at(at).get<int>()};
  };
  return {square(0), square(2),
          move.size() > 4 ? role_from_letter(move[4].get<std::string>()[0]) : Role::none};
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
