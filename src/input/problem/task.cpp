#include "input/problem/task.hpp"

#include "notation/stated_task.hpp"
#include "problem/stipulation.hpp"

namespace mansuba::input {
namespace {

constexpr std::size_t max_twins = 1000;

/// A FEN is English unless it has letters that only the named language has.
board::Placement placement_in(std::string_view placement, const board::Language* language) {
  const auto is_foreign = [](char c) {
    return is_letter(c) && board::english.role_of(to_upper(c)) == Role::none;
  };
  const auto* const foreign = std::find_if(placement.begin(), placement.end(), is_foreign);
  std::string text(placement);
  for (char& c : text) {
    if (foreign == placement.end() || !is_letter(c)) continue;
    const Role role = language == nullptr ? Role::none : language->role_of(to_upper(c));
    if (role != Role::none) {
      c = chess::piece_letter({role, is_upper(c) ? Color::white : Color::black});
    } else if (is_foreign(c)) {
      throw InputError(concat("the fairy piece ", quote(concat(c)),
                              " is not supported; for German or French letters give --language"));
    }
  }
  return notation::parse_placement(text);
}

}  // namespace

ProblemDraft::ProblemDraft(const ProblemTask::Defaults& defaults, Origin& origin)
    : defaults_(defaults), origin_(origin) {
  task.problem.diagram.castling.fill(true);
}

void ProblemDraft::place(const notation::FenFields& fen) {
  Setup& diagram = task.problem.diagram;
  diagram = notation::setup_of(fen, placement_in(fen.placement, defaults_.language));
  if (!fen.has_castling()) diagram.castling.fill(true);
  if (fen.has_turn()) turn_ = diagram.turn;
  // Solving a part drops an impossible castling or en passant right without a word, so the warning
  // for the diagram is given here.
  Setup stated = diagram;
  if (!fen.has_castling()) stated.castling.fill(false);
  if (stated.en_passant)
    stated.turn = chess::rank_of(*stated.en_passant) == 2 ? Color::black : Color::white;
  try {
    const Position checked(stated, &origin_.warnings);
  } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): the parts say what is illegal
  }
}

void ProblemDraft::stipulate(std::string_view text) {
  text = trim(text);
  if (text.ends_with('*')) task.wishes.set_play = true;
  while (text.ends_with('*') || text.ends_with('v')) text.remove_suffix(1);
  const std::vector<notation::StatedTask> stated = notation::find_stated_tasks(text);
  const std::string stipulation(
      stated.size() == 1 && !(stated[0].is_doubtful && stated[0].is_in_words) && contains(text, ' ')
          ? std::string_view(stated[0].stipulation)
          : text);
  if (stipulation_ && !is_same_ignoring_case(*stipulation_, stipulation))
    throw InputError(concat("the record has two stipulations, ", quote(*stipulation_), " and ",
                            quote(stipulation)));
  stipulation_ = stipulation;
}

void ProblemDraft::stipulate_help_plies(std::string_view text) {
  const std::int64_t plies = parse_integer(text).value_or(0);
  if (plies < 1) throw InputError(concat("hm needs a number of plies, not ", quote(text)));
  stipulate(concat("h#", plies / 2, plies % 2 == 1 ? ".5" : ""));
  turn_starts_ = true;
}

void ProblemDraft::add_title(std::string_view text) {
  for (notation::StatedTask& stated : notation::find_stated_tasks(text)) {
    if (!stated.is_doubtful) titled_.push_back(std::move(stated.stipulation));
  }
}

void ProblemDraft::add_twin(std::string_view text) {
  problem::Problem& composed = task.problem;
  std::string_view rest = text;
  const std::string_view word = take_word(rest);
  if (word.size() > 1 && problem::dialects[0].abbreviates(word, {"zeroposition"})) {
    if (!composed.twins.empty() || composed.zero_position)
      throw InputError("a zero-position must come before all other twins");
    composed.zero_position = true;
    text = trim(rest);
    if (text.empty()) return;
  }
  composed.twins.push_back(problem::parse_twin(text));
}

void ProblemDraft::intend(std::string_view text) {
  std::uint64_t product = 1;
  const auto numbers = split_words(text, ".");
  for (const std::string_view number : numbers) {
    const std::int64_t value = all_digits(number) && number.size() < 7 && product < 1'000'000'000
                                   ? *parse_integer(number)
                                   : -1;
    if (value < 0)
      return warn(concat("the number of solutions, ", quote(text),
                         ", cannot be read, so it is not checked"));
    if (value > 0 || numbers.size() == 1) product *= value;  // a pattern has 0 for a move left out
  }
  if (!numbers.empty()) task.intended = product;
}

void ProblemDraft::settle_stipulation() {
  if (defaults_.stipulation) {
    turn_starts_ = false;
    stipulation_.reset();
    stipulate(*defaults_.stipulation);
  }
  for (const std::string& titled : stipulation_ ? std::vector<std::string>{} : titled_)
    stipulate(titled);
  if (!stipulation_)
    throw InputError(
        "the record has no stipulation; add one such as #2 or h#3, or give --stipulation");
  problem::Problem& composed = task.problem;
  composed.stipulation = problem::parse_stipulation(*stipulation_);
  const auto start_late = [this](problem::Stipulation& stipulation) {
    if (white_starts && stipulation.play == problem::Play::help && !stipulation.series &&
        stipulation.plies > 1)
      --stipulation.plies;
  };
  start_late(composed.stipulation);
  for (problem::Twin& twin : composed.twins) {
    for (problem::Change& change : twin.changes) start_late(change.stipulation);
  }
}

Color ProblemDraft::white_role() const {
  const problem::Stipulation& stipulation = task.problem.stipulation;
  // Diagrams of helpmates are saved with either side to move, so there it says nothing.
  if (!turn_ || (stipulation.play == problem::Play::help && !turn_starts_)) return Color::white;
  return first_mover(stipulation, Color::white) == *turn_ ? Color::white : Color::black;
}

ProblemTask ProblemDraft::finish() {
  problem::Problem& composed = task.problem;
  if (!defaults_.twins.empty()) {
    composed.twins.clear();
    composed.zero_position = false;
    for (const std::string& twin : defaults_.twins) add_twin(twin);
  }
  if (composed.twins.size() > max_twins)
    throw InputError(concat("the problem has more than the limit of ", max_twins, " twins"));
  if (composed.zero_position && composed.twins.empty())
    throw InputError("a zero-position needs a twin");
  settle_stipulation();
  const Color role = white_role();
  composed.roles = {task.is_half_duplex ? opponent(role) : role};
  if (is_duplex || defaults_.duplex) composed.roles = {role, opponent(role)};
  return std::move(task);
}

}  // namespace mansuba::input
