#include "wasm/tab.hpp"

namespace mansuba::wasm {

const Tab& tab_of(const Json& puzzle) {
  for (const Tab* tab : {&mate_tab, &problem_tab, &walk_tab, &tour_tab}) {
    if (text_in(puzzle, "question") == tab->name) return *tab;
  }
  throw InputError("this kind of puzzle is unknown");
}

std::optional<std::size_t> Request::step() const {
  if (!json.contains("step")) return std::nullopt;
  return std::min(json.at("step").get<std::size_t>(), line().size());
}

void Request::examine(std::pair<Record, Question> posed, std::string (*describe)(std::int64_t),
                      const Session::Found& found) const {
  Budget told = budget();
  told.on_progress = [this, describe, last = std::int64_t{0}](const Progress& progress) mutable {
    if (describe != nullptr && std::exchange(last, progress.lower_bound) != progress.lower_bound)
      send(Json::object({{"proved", describe(progress.lower_bound)}}));
  };
  session.solve(std::move(posed.first), posed.second, told, found);
}

void Answer::add_claim(const Audit& audit) {
  if (!audit.claim) return;
  summary += concat(summary.ends_with('.') ? " " : ". ", claim_sentence(audit));
  if ((audit.verdicts & failed_checks) == 0) return;
  verdict += ", not as stated";
  tone = Tone::bad;
}

void Answer::add_group(std::string_view caption, Json choices) {
  if (!choices.empty()) groups.push_back({{"caption", caption}, {"choices", std::move(choices)}});
}

void Answer::send(const Request& request, std::size_t part) const {
  constexpr std::array tones{"good", "several", "plain", "undecided", "cooked", "bad"};
  Json answer{{"heading", heading}, {"verdict", verdict}, {"summary", summary}, {"groups", groups}};
  answer["tone"] = tones.at(static_cast<std::size_t>(tone));
  if (length) answer["length"] = *length;
  request.send({{"part", part}, {"answer", std::move(answer)}});
}

void send_route(const Request& request, const Audit& audit, const std::string& verdict, Json line) {
  Answer answer{verdict, Tone::good, summary(audit)};
  if (audit.shortage) answer = {"Undecided", Tone::undecided, answer.summary};
  if (audit.status == Verdict::none) answer = {"No solution", Tone::bad, answer.summary};
  answer.add_claim(audit);
  answer.add_line(std::move(line)).send(request);
}

Answer& Answer::add_line(Json line) {
  if (!line.empty()) add_group("", Json::array({choice("", std::move(line))}));
  return *this;
}

Json choice(std::string_view label, Json line, bool is_whole) {
  return Json::object({{"label", label}, {"line", std::move(line)}, {"isWhole", is_whole}});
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
