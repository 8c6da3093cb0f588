// The keyword arguments, which are the command's flags.
#include "mansuba/tour_notation.hpp"
#include "python/binding.hpp"

namespace mansuba::python {
namespace {

using Text = const std::string&;

Asking asking_for(std::string_view call) {
  Asking asking;
  asking.read.keeps_documents = true;
  asking.question.detail = Detail::keys;
  asking.read.subject = is_one_of(call, "solve mate") ? Subject::chess
                        : call == "scan"              ? Subject::game
                        : call == "tour"              ? Subject::tour
                        : call == "walk"              ? Subject::walk
                                                      : Subject::any;
  if (call == "solve") asking.question.aim = Question::Aim::stipulation;
  if (call == "mate") asking.question.aim = Question::Aim::shortest_mate;
  asking.question.looks_further = asking.read.skips_all_but_mates = call == "mate";
  return asking;
}

/// Declares options that can only be set.
struct Options {
  py::class_<Asking> type;

  template <class Set>
  void add(const char* name, Set set) {
    type.def_property(name, nullptr, set);
  }
  void flag(const char* name, bool Question::* member) {
    add(name, [member](Asking& asking, bool value) { asking.question.*member = value; });
  }
};

ReadOptions& changed(Asking& asking) {
  asking.changes_puzzle = true;
  return asking.read;
}

void add_chess_options(Options& options) {
  options.flag("first", &Question::first);
  options.flag("mated", &Question::mated);
  options.flag("proof", &Question::proof);
  options.flag("set_play", &Question::set_play);
  options.flag("themes", &Question::themes);
  options.flag("tree", &Question::tree);
  options.flag("tries", &Question::tries);
  options.add("max", [](Asking& asking, int moves) {
    asking.question.max_moves = within("max", moves, 1, mate::longest_mate);
  });
  options.add("limit", [](Asking& asking, std::int64_t lines) {
    asking.question.limit = within("limit", lines, 0, 100'000'000);
  });
  options.add("language", [](Asking& asking, Text code) {
    asking.question.language = asking.read.language = language_named(code);
  });
  options.add("stipulation",
              [](Asking& asking, Text text) { changed(asking).stipulation = clean_text(text); });
  options.add("twins", [](Asking& asking, const std::vector<std::string>& twins) {
    changed(asking).twins = twins;
  });
  options.add("duplex", [](Asking& asking, bool value) { changed(asking).duplex = value; });
}

void add_tour_options(Options& options) {
  options.add("rules", [](Asking& asking, Text name) {
    changed(asking).tour.rules = tour::rules_named(name).name;
  });
  options.add("targets", [](Asking& asking, const std::vector<std::string>& squares) {
    changed(asking).tour.targets = tour::parse_squares(join(squares, ","));
  });
  options.add("end", [](Asking& asking, Text square) {
    changed(asking).tour.end = tour::parse_square(square);
  });
  options.add("end_beside", [](Asking& asking, Text square) {
    changed(asking).tour.end_beside = tour::parse_square(square);
  });
  options.add("ordered", [](Asking& asking, bool value) { changed(asking).tour.ordered = value; });
  options.add("avoid_attacked",
              [](Asking& asking, bool value) { changed(asking).tour.avoid_attacked = value; });
  options.add("count", [](Asking& asking, bool value) { asking.question.tour.count = value; });
  options.add("routes", [](Asking& asking, std::int64_t most) {
    asking.question.tour.list = within("routes", most, 0, 10'000'000);
  });
}

void add_walk_options(Options& options) {
  options.add("tolls", [](Asking& asking, const std::map<std::string, std::int64_t>& tolls) {
    walk::Rules& rules = changed(asking).walk.rules;
    rules.tolls = parse_tolls(
        join(tolls, ",", [](const auto& toll) { return concat(toll.first, '=', toll.second); }));
    rules.lives.reset();
  });
  options.add("default_toll", [](Asking& asking, std::int64_t toll) {
    changed(asking).walk.toll = within("default_toll", toll, 0, walk::max_toll);
  });
  options.add("lives", [](Asking& asking, std::int64_t lives) {
    changed(asking).walk.rules.lives = within("lives", lives, 1, 64 * walk::max_toll);
  });
  options.add("diagonal",
              [](Asking& asking, bool value) { changed(asking).walk.rules.diagonal = value; });
  options.add("tradeoffs",
              [](Asking& asking, bool value) { asking.question.walk.tradeoffs = value; });
}

}  // namespace

void bind_asking(py::module_& module) {
  Options options{{module, "Asking"}};
  options.type.def(py::init(&asking_for)).def_readonly("changes_puzzle", &Asking::changes_puzzle);
  options.add("format", [](Asking& asking, Text name) { asking.read.format = name; });
  options.add("attempt",
              [](Asking& asking, Text moves) { asking.question.attempt = clean_text(moves); });
  options.add("only_part",
              [](Asking& asking, std::size_t index) { asking.question.only_part = index; });
  options.flag("answer_key", &Question::answer_key);
  add_chess_options(options);
  add_tour_options(options);
  add_walk_options(options);
}

}  // namespace mansuba::python
