
#include "chess/board.hpp"
#include "model/conditions.hpp"
#include "read/draft.hpp"

namespace mansuba::read {
namespace {

using problem::Dialect;

constexpr std::array<Dialect::Word, 40> option_words{{
    {"Variations", "Varianten", "Variantes"},
    {"Try", "Verfuehrung", "Essais"},
    {"Defence", "Widerlegung", "Defense"},
    {"SetPlay", "Satzspiel", "Apparent"},
    {"Duplex", "Duplex", "Duplex"},
    {"HalfDuplex", "HalbDuplex", "DemiDuplex"},
    {"NoCastling", "KeineRochade", "SansRoquer"},
    {"EnPassant", "EnPassant", "EnPassant"},
    {"PostKeyPlay", "NachSchluessel", "ApresCle"},
    {"WhiteToPlay", "WeissBeginnt", "ApparentSeul"},
    {"MaxSolutions", "MaxLoesungen", "MaxSolutions"},
    {"MaxTime", "MaxZeit", "MaxTemps"},
    {"NoBoard", "OhneBrett", "SansEchiquier"},
    {"NoThreat", "OhneDrohung", "SansMenace"},
    {"NoShortVariations", "OhneKurzVarianten", "SansVariantesCourtes"},
    {"TrivialTriesAvoid", "TrivialeFehlversucheUnterdruecken", "TrivialEssaiSupprimer"},
    {"MatesIn1", "MattsIn1", "MatsEn1"},
    {"Intelligent", "Intelligent", "Intelligent"},
    {"Beep", "Pieps", "Bip"},
    {"MoveNumbers", "Zugnummern", "Trace"},
    {"KeepMatingPiece", "HalteMattsetzendenStein", "RetiensPieceMatante"},
    {"StopOnShortSolutions", "StopNachKurzloesungen", "FinApresSolutionsCourtes"},
    {"SuppressGrid", "OhneGitter", "SansGrille"},
    {"WriteGrid", "ZeichneGitter", "AjouteGrille"},
    {"GoalIsEnd", "ZielIstEnde", "ButEstFin"},
    {"StartMoveNumber", "StartZugnummer", "Enroute"},
    {"UpToMoveNumber", "BisZugnummer", "JusquAuCoup"},
    {"NoWk", "OhneWk", "SansRB"},
    {"NoBk", "OhneSk", "SansRN"},
    {"Threat", "Drohung", "Menace"},
    {"MaxFlightsquares", "MaxFluchtFelder", "MaxCasesFuites"},
    {"NonTrivial", "NichtTrivial", "NonTrivial"},
    {"Search", "Suchen", "Search"},
    {"MultiSolutions", "MehrereLoesungen", "MultiSolutions"},
    {"NoSymmetry", "KeineSymmetrie", "NonSymetrique"},
    {"Quodlibet", "Quodlibet", "Quodlibet"},
    {"CastlingMutuallyExclusive", "RochadenGegenseitigAusschliessend",
     "RoquesMutuellementExclusifs"},
    {"NullMoves", "NullZuege", "CoupsVides"},
    {"LastCapture", "LetzterSchlag", "DernierePrise"},
    // Ours, for EPD, whose fields would otherwise settle the rights.
    {"RetroConventions", "RetroConventions", "RetroConventions"},
}};

/// These only speed Popeye up, or decorate what it prints.
constexpr std::string_view needless_options =
    "Intelligent Beep MoveNumbers KeepMatingPiece StopOnShortSolutions SuppressGrid WriteGrid "
    "GoalIsEnd";

int take_number(std::string_view& text, std::string_view option, int least = 1) {
  const std::string_view word = take_word(text);
  const std::int64_t number = parse_integer(word).value_or(-1);
  if (number < least)
    throw InputError(
        concat("the option ", option, " needs a number from ", least, ", not ", quote(word)));
  return static_cast<int>(std::min<std::int64_t>(number, 1'000'000'000));
}

bool* switch_for(std::string_view name, Draft& draft) {
  PopeyeOptions& options = draft.puzzle().options;
  const std::array<std::pair<std::string_view, bool*>, 11> switches{
      {{"Variations", &options.variations},
       {"SetPlay", &options.set_play},
       {"Duplex", &draft.is_duplex},
       {"HalfDuplex", &draft.puzzle().is_half_duplex},
       {"PostKeyPlay", &draft.problem().after_key},
       {"WhiteToPlay", &draft.white_starts},
       {"NoBoard", &options.hides_board},
       {"NoThreat", &options.hides_threats},
       {"NoShortVariations", &options.hides_short_variations},
       {"TrivialTriesAvoid", &options.hides_checking_tries},
       {"MatesIn1", &options.shows_mates_in_one}}};
  for (const auto& [known, flag] : switches) {
    if (known == name) return flag;
  }
  return nullptr;
}

void forbid_castling(const std::vector<Square>& squares, problem::Problem& composed) {
  Setup& diagram = composed.diagram;
  for (const Square square : squares) {
    if (square % 56 == 4) composed.has_king_moved[square / 56] = true;
    for (int right = 0; right < 4; ++right)
      diagram.castling[right] =
          diagram.castling[right] && has_bit(chess::castling_kept[square], right);
  }
}

/// The pawn's whole move, or as in older files the square that it passed.
void allow_en_passant(const std::vector<Square>& squares, Setup& diagram) {
  const Square passed = squares[squares.size() / 2];
  const bool is_double_step = squares.size() == 3 && squares[0] + squares[2] == 2 * passed &&
                              std::abs(squares[0] - passed) == 8;
  if ((squares.size() != 1 && !is_double_step) || (passed / 8 != 2 && passed / 8 != 5))
    throw InputError(
        "the option EnPassant is supported only for one pawn's double step, as in c7c6c5");
  diagram.en_passant = passed;
}

void exclude_castlings(const std::vector<Square>& corners, problem::Problem& composed) {
  if (corners.size() != 2 || (corners[0] != 0 && corners[0] != 7) ||
      (corners[1] != 56 && corners[1] != 63))
    throw InputError(
        "the option CastlingMutuallyExclusive needs a white rook's corner and a black one's, as in "
        "a1h8");
  composed.exclusive_castlings.push_back({corners[0], corners[1]});
}

void take_option(std::string_view name, std::string_view typed, std::string_view& text,
                 Draft& draft) {
  PopeyeOptions& options = draft.puzzle().options;
  if (bool* flag = switch_for(name, draft)) {
    *flag = true;
  } else if (name == "Try" || name == "Defence") {
    options.refutations = name == "Try" ? 1 : take_number(text, typed, 0);
  } else if (name == "MaxSolutions") {
    options.most_solutions = take_number(text, typed);
  } else if (name == "MaxTime") {
    options.seconds = take_number(text, typed);
  } else if (name == "NoCastling") {
    forbid_castling(problem::take_squares(text, typed), draft.problem());
  } else if (name == "EnPassant") {
    allow_en_passant(problem::take_squares(text, typed), draft.problem().diagram);
  } else if (name == "CastlingMutuallyExclusive") {
    exclude_castlings(problem::take_squares(text, typed), draft.problem());
  } else if (name == "RetroConventions") {
    draft.problem().leaves_castling_open = draft.problem().leaves_en_passant_open = true;
  } else if (!is_one_of(name, needless_options)) {
    throw InputError(concat("the option ", typed, " is not supported"));
  } else if (std::string_view rest = text; all_digits(take_word(rest))) {
    text = rest;
  }
}

}  // namespace

void take_options(std::string_view& text, const Dialect& dialect, Draft& draft) {
  for (std::string_view rest = text; const auto found = dialect.find(take_word(rest), option_words);
       text = rest) {
    const std::string_view name = option_words[*found][0];
    const std::string_view operands = rest;
    take_option(name, dialect(option_words[*found]), rest, draft);
    std::string& words = draft.puzzle().options.words;
    if (!is_one_of(name, "Duplex HalfDuplex NoCastling EnPassant WhiteToPlay RetroConventions"))
      words +=
          concat(words.empty() ? "" : " ", name, operands.substr(0, operands.size() - rest.size()));
  }
}

void read_options(std::string_view text, Draft& draft) {
  if (fairy::definition_in(text)) return draft.add_condition(text);
  const std::string words = join(split_words(text, ",;"), " ");
  std::string_view rest = words;
  take_options(rest, problem::dialects[0], draft);
  while (const auto name = take_condition(rest, fairy::Names::abbreviated)) {
    draft.add_condition(*name);
    take_options(rest, problem::dialects[0], draft);
  }
  if (!trim(rest).empty()) draft.add_condition(trim(rest));
}

}  // namespace mansuba::read
