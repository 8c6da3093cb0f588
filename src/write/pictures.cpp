// Pictures of answers, and exercises.
#include "mansuba/diagram.hpp"
#include "mansuba/duplicates.hpp"
#include "mansuba/sheet.hpp"
#include "mansuba/tour_notation.hpp"
#include "tour/squares.hpp"
#include "write/parts.hpp"

namespace mansuba {
namespace {

using write::chess_of;

std::string title_for(const Audit& audit) {
  const ChessAnswer* answer = audit.chess();
  if (answer == nullptr) return audit.record->origin.id;
  if (answer->sighting) return title_of(*answer->sighting);
  std::vector<std::string> parts = credits_of(*audit.record);
  if (answer->parts > 1 || chess_of(audit).problem.zero_position)
    parts.push_back(part_heading(chess_of(audit).problem, answer->index));
  return join(parts, ", ");
}

diagram::BoardScene chess_scene(const ChessAnswer& answer) {
  diagram::BoardScene scene = diagram::scene_of(answer.part.setup);
  scene.legend.insert(scene.legend.end(), answer.part.conditions.begin(),
                      answer.part.conditions.end());
  for (const Move key : answer.solution.keys)
    scene.arrows.push_back(diagram::arrow_of(key, 1, false));
  // A proof game's moves lead to the diagram, not from it.
  if (is_proof_game(answer.part.stipulation) ||
      (is_forced(answer.part.stipulation) && !answer.options.shortest))
    return scene;
  const Color attacker = answer.is_mated() ? opponent(answer.part.role) : answer.part.role;
  const std::vector<int> numbers = move_numbers(
      answer.main_line, answer.options.shortest ? attacker : numbered_side(answer.part));
  for (std::size_t ply = answer.solution.keys.empty() ? 0 : 1; ply < numbers.size(); ++ply)
    scene.arrows.push_back(diagram::arrow_of(answer.main_line[ply].move, numbers[ply],
                                             answer.main_line[ply].mover != attacker));
  return scene;
}

std::string tour_instruction(const tour::Puzzle& puzzle, std::size_t moves) {
  const tour::Rules rules = tour::rules_named(puzzle.rules);
  std::vector<tour::Man> movers = puzzle.men;
  std::erase_if(movers, [](const tour::Man& man) { return man.piece.color == Color::black; });
  const bool has_task = rules.changes_board || !puzzle.targets.empty();
  std::vector<std::string> sentences{
      movers.size() == 1 ? concat("Move only the white ", role_name(movers[0].piece.role), '.')
                         : "Only White moves.",
      concat(has_task ? rules.instruction : "Find the way", " in ", count_of(moves, "move"), '.')};
  if (has_task && !rules.caution.empty()) sentences.emplace_back(rules.caution);
  if (puzzle.ordered) sentences.emplace_back("Follow the numbers.");
  if (puzzle.end) sentences.push_back(concat("End on ", name_of(*puzzle.end), '.'));
  if (puzzle.end_beside)
    sentences.push_back(concat("End next to ", describe(puzzle, *puzzle.end_beside), '.'));
  if (puzzle.men.size() > movers.size() && !rules.has_replies)
    sentences.emplace_back(rules.changes_board ? "You may take black pieces too."
                                               : "Take nothing.");
  if (puzzle.avoid_attacked) sentences.emplace_back("Never stop where Black attacks.");
  return join(sentences, " ");
}

std::string other_routes(const tour::Result& result) {
  if (result.count == 1U) return "This is the only route that short.";
  if (!result.count || result.count_overflows) return "Any other route that short is right too.";
  return concat(count_of(*result.count - 1, "other route"), *result.count == 2 ? " is" : " are",
                " just as short, and right too.");
}

Exercise tour_exercise(const Audit& audit) {
  const tour::Puzzle& puzzle = std::get<TourPuzzle>(audit.record->puzzle).puzzle;
  const tour::Result& result = audit.tour()->result;
  const std::string task = tour_instruction(puzzle, result.solution->size());
  return {title_for(audit), draw(diagram::scene_of(puzzle), task), task,
          result.solution->empty()
              ? "No move is needed."
              : concat(join(to_san(puzzle, *result.solution), " "), '\n', other_routes(result)),
          concat(task, spell_placement(placement_of(puzzle)),
                 join(puzzle.targets, " ", [](tour::Square target) { return name_of(target); }))};
}

Exercise walk_exercise(const Audit& audit) {
  const auto& puzzle = std::get<WalkPuzzle>(audit.record->puzzle);
  const walk::Rules& rules = puzzle.rules;
  std::string kinds = puzzle.grid.symbols();
  std::erase_if(kinds, [&rules](char kind) { return !rules.tolls.contains(kind); });
  const std::string task = concat(
      "Walk a king to a queen, ", rules.diagonal ? "in any direction" : "never diagonally",
      ", and pay as little as you can. You pay for each letter only once: ",
      join(kinds, ", ", [&rules](char kind) { return concat(kind, '=', rules.tolls.at(kind)); }),
      '.');
  const std::string drawing = diagram::draw(puzzle.grid, std::nullopt, task);
  return {title_for(audit), drawing, task,
          concat(summary(audit), '\n', write::walk_cells(*audit.walk()->result.walk),
                 "\nAny walk with the same toll is right too."),
          drawing};
}

/// What the diagram does not show: each sentence starts with a blank.
std::string rights_sentences(const problem::Part& part) {
  const Setup setup = part.position ? part.position->setup() : part.setup;
  const auto possible =
      is_proof_game(part.stipulation) ? std::array<bool, 4>{} : possible_castling(setup);
  std::string text;
  for (const Color side : {Color::white, Color::black}) {
    const std::size_t kingside = side == Color::white ? 0 : 2;
    const int at_home = std::count(&possible[kingside], &possible[kingside] + 2, true);
    const int rights = std::count(&setup.castling[kingside], &setup.castling[kingside] + 2, true);
    if (at_home == 0) continue;
    text += concat(' ', color_name(side), rights == 0 ? " may not castle" : " may castle",
                   rights == 0 || rights == at_home ? "."
                   : setup.castling[kingside]       ? " kingside only."
                                                    : " queenside only.");
  }
  for (const std::string& name : part.conditions) text += concat(' ', name, '.');
  if (setup.en_passant)
    text += concat(' ', color_name(setup.turn), " may take en passant on ",
                   square_name(*setup.en_passant), '.');
  return text;
}

std::string stipulation_in_words(const problem::Part& part) {
  using problem::Play;
  const problem::Stipulation& stipulation = part.stipulation;
  const std::string_view starter = color_name(part.setup.turn);
  const std::string_view own = color_name(part.role);
  const std::string_view other = color_name(opponent(part.role));
  const std::string_view goal = stipulation.goal == problem::Goal::mate ? "checkmate" : "stalemate";
  const std::string moves = count_of((stipulation.plies + 1) / 2, "move");
  if (stipulation.goal == problem::Goal::any) return concat("Find all of ", own, "'s moves.");
  if (is_proof_game(stipulation))
    return concat("Find a game from the opening position to this one, in which White makes ", moves,
                  " and Black ", stipulation.plies / 2, '.');
  if (is_study(stipulation))
    return concat(starter, " to move. ", own,
                  stipulation.goal == problem::Goal::win ? " wins." : " draws.");
  if (stipulation.series) {
    const std::array endings{
        concat("The last is ", goal, '.'), concat("Then ", own, " gives ", goal, " at once."),
        concat("Then ", other, " has to give ", goal, '.'),
        concat("Then ", other, " gives ", goal, ". Whoever can ", goal, " must."),
        concat("Then ", own, " forces ", other, " to give ", goal, " at once.")};
    const std::string& ending = endings.at(static_cast<std::size_t>(stipulation.play));
    return concat(starter, " makes ",
                  count_of(static_cast<int>(moves_in(stipulation, stipulation.plies)), "move"),
                  " in a row, with no check before the last. ", ending);
  }
  if (stipulation.play == Play::direct)
    return concat(starter, " to move. Give ", goal, " in ", moves, '.');
  if (stipulation.play == Play::help)
    return concat(starter, " moves first. Both sides work together, so that ", own, " gives ", goal,
                  " in ", moves, '.');
  if (stipulation.play == Play::helpself)
    return concat(starter, " moves first. Both sides work together, so that in ", moves, ' ', own,
                  " forces ", other, " to give ", goal, '.');
  return concat(starter, " to move. Force ", other, " to ", goal, " you in ", moves, '.',
                stipulation.play == Play::reflex        ? concat(" Whoever can ", goal, " must.")
                : stipulation.play == Play::semi_reflex ? concat(' ', other, " must if possible.")
                                                        : "");
}

}  // namespace

std::string picture(const Audit& audit) {
  std::string title = title_for(audit);
  if (const ChessAnswer* answer = audit.chess(); answer != nullptr && !answer->options.shortest)
    title += concat(title.empty() ? "" : ", ", write::stipulation_of(answer->part));
  title += concat(title.empty() ? "" : ": ", summary(audit));
  if (audit.chess() != nullptr) return draw(chess_scene(*audit.chess()), title);
  if (audit.walk() != nullptr)
    return diagram::draw(std::get<WalkPuzzle>(audit.record->puzzle).grid, audit.walk()->result.walk,
                         title);
  diagram::BoardScene scene = diagram::scene_of(std::get<TourPuzzle>(audit.record->puzzle).puzzle);
  for (const tour::Move& move : audit.tour()->result.solution.value_or(tour::Route{}))
    scene.arrows.push_back({move.from, move.to, static_cast<int>(scene.arrows.size() + 1)});
  return draw(scene, title);
}

std::string instruction_for(const problem::Part& part) {
  return stipulation_in_words(part) + rights_sentences(part);
}

Exercise exercise(const Audit& audit) {
  if (audit.chess() == nullptr)
    return audit.tour() != nullptr ? tour_exercise(audit) : walk_exercise(audit);
  const ChessAnswer& answer = *audit.chess();
  const problem::Part& part = answer.part;
  const std::string task =
      answer.options.shortest
          ? concat(color_name(part.setup.turn), " to move. Checkmate in ",
                   count_of(*audit.length, "move"), answer.is_shortest() ? "." : " or fewer.",
                   rights_sentences(part))
          : concat(instruction_for(part), " (", to_string(part.stipulation), ')');
  std::string text =
      answer.options.shortest || audit.verdict == Verdict::sound ? "" : summary(audit) + '\n';
  write::write_answer_key(answer, [&text](std::string_view piece) { text += piece; });
  diagram::BoardScene scene = diagram::scene_of(part.setup);
  // Where the sides help each other, the pupil is neither of them.
  scene.is_turned = is_forced(part.stipulation) && part.setup.turn == Color::black;
  problem::Part posed = part;
  if (answer.options.shortest) posed.stipulation.plies = 2 * *audit.length - 1;
  return {title_for(audit), draw(scene, task), task, text, identity_of(posed)};
}

}  // namespace mansuba
