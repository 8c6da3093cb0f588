#include "wasm/request.hpp"

namespace mansuba::wasm {

const Kind& kind_of(const Json& puzzle) {
  for (const Kind* kind : {&mate_kind, &problem_kind, &walk_kind, &tour_kind}) {
    if (text_in(puzzle, "question") == kind->name) return *kind;
  }
  throw InputError("this kind of puzzle is unknown");
}

std::optional<std::size_t> Request::step() const {
  if (!json.contains("step")) return std::nullopt;
  return std::min(json.at("step").get<std::size_t>(), line().size());
}

void Request::examine(std::pair<Record, Question> posed, std::string (*describe)(std::int64_t),
                      const Session::Found& found) const {
  std::size_t part = 0;
  std::int64_t last = 0;
  Budget told = budget();
  told.on_progress = [&](const Progress& progress) {
    if (describe != nullptr && std::exchange(last, progress.lower_bound) != progress.lower_bound)
      send(Json::object({{"part", part}, {"proved", describe(progress.lower_bound)}}));
  };
  session.solve(std::move(posed.first), posed.second, told, [&](Audit audit) {
    found(std::move(audit));
    ++part;
    last = 0;
  });
}

void Answer::add_claim(const Audit& audit) {
  if (!audit.claim) return;
  summary += concat(summary.ends_with('.') ? " " : ". ", claim_sentence(audit));
  if ((audit.verdicts & failed_checks) == 0) return;
  verdict += ", not as stated";
  tone = Tone::bad;
}

void Answer::send(const Request& request, std::size_t part) const {
  constexpr std::array tones{"good", "several", "plain", "undecided", "cooked", "bad"};
  Json answer;
  answer["verdict"] = verdict;
  answer["tone"] = tones.at(static_cast<std::size_t>(tone));
  answer["summary"] = summary;
  answer["isSolved"] = is_solved;
  answer["line"] = line;
  answer["play"] = play.text;
  answer["mentions"] = array_of(play.moves, [](const PlayText::Mention& mention) {
    return Json::array({mention.start, mention.size, chess_move_json(mention.move),
                        mention.after ? static_cast<std::int64_t>(*mention.after) : -1,
                        mention.is_aside, mention.is_in_line});
  });
  answer["isWhole"] = is_whole;
  answer["themes"] = themes;
  if (length) answer["length"] = *length;
  request.send({{"part", part}, {"answer", std::move(answer)}});
}

void send_route(const Request& request, const Audit& audit, const std::string& verdict, Json line) {
  Answer answer{verdict, Tone::good, summary(audit)};
  if (audit.shortage) answer = {"Undecided", Tone::undecided, answer.summary};
  if (audit.status == Verdict::none) answer = {"No solution", Tone::bad, answer.summary};
  answer.add_claim(audit);
  answer.is_solved = audit.status == Verdict::solved && !line.empty();
  answer.line = std::move(line);
  answer.send(request);
}

Json ruling_json(coach::Outcome outcome, std::string_view reason, Json reply) {
  constexpr std::array outcomes{"impossible", "wrong", "right", "solved"};
  Json json{{"outcome", outcomes.at(static_cast<std::size_t>(outcome))}, {"reason", reason}};
  if (!reply.is_null()) json["reply"] = std::move(reply);
  return json;
}

std::string step_caption(std::size_t step, std::size_t steps) {
  return step == 0 ? "Start" : concat("Move ", step, " of ", steps);
}

}  // namespace mansuba::wasm
