#include "read/json_objects.hpp"

#include "mansuba/text.hpp"
#include "unit/support.hpp"

namespace mansuba::test {
namespace {

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  for (std::size_t at = 0; (at = text.find(from)) != npos;) text.replace(at, from.size(), to);
  return text;
}

/// Each object as "name=value|...", with @ for a FEN both here and in `text`.
std::vector<std::string> objects_in(const std::string& text, std::string read::JsonMember::* form) {
  const std::string fen = "k7/8/8/8/8/8/8/K7 w - -";
  StringSource source(replaced(text, "@", fen));
  LineReader lines(source);

  std::vector<std::string> found;
  read::find_json_objects(lines, [&](const read::JsonObject& object) {
    const std::string members = join(object.members, "|", [&](const read::JsonMember& member) {
      return member.name + '=' + (member.is_cut ? "cut" : member.*form);
    });
    found.push_back(object.fault.value_or(replaced(members, fen, "@")));
  });
  return found;
}

std::vector<std::string> texts_in(const std::string& text) {
  return objects_in(text, &read::JsonMember::text);
}

TEST(JsonObjects, GivesEachMemberAsTextAndAsJsonWhereverLinesEnd) {
  const std::string text = R"({ "Board": [[1, "b"], [2.50, true]], "a": null, "b": ["x\"", -3],
    "c": {"d": [], "e": {}}, "f": [1, [2]], "g": 7 })";
  for (const char* gap : {" ", "\n", " // a remark\n"}) {
    const std::string spaced = join(split_words(text), gap);
    EXPECT_THAT(texts_in(spaced), ElementsAre("Board=1 b\n2.50 true|a=|b=x\" -3|c=|f=|g=7"));
    EXPECT_THAT(objects_in(spaced, &read::JsonMember::json),
                ElementsAre(R"(Board=[[1,"b"],[2.50,true]]|a=null|b=["x\"",-3]|)"
                            R"(c={"d":[],"e":{}}|f=[1,[2]]|g=7)"));
  }
}

TEST(JsonObjects, FindsPuzzlesInEveryShapeOfCollection) {
  EXPECT_THAT(texts_in(R"({"diagram": "@", "dm": 2})"), ElementsAre("diagram=@|dm=2"));
  EXPECT_THAT(texts_in(R"({"fen": "@", "after": "@"})"), ElementsAre("fen=@|after=@"));
  EXPECT_THAT(texts_in(R"({"board": {"fen": "@"}})"), ElementsAre("fen=@"));
  EXPECT_THAT(texts_in(R"({"fen": ["@", "@"]})"), ElementsAre("fen=@", "fen=@"));
  EXPECT_THAT(texts_in(R"({"a": "@"})"), ElementsAre("id=a|fen=@"));
  EXPECT_THAT(texts_in(R"({"a": "@", "n": 2, "b": "@"})"), ElementsAre("id=a|fen=@", "id=b|fen=@"));
  EXPECT_THAT(texts_in(R"({"@": {"dm": 2}, "@": "#2", "@": 3})"),
              ElementsAre("fen=@|dm=2", "fen=@|title=#2", "fen=@|title=3"));
}

TEST(JsonObjects, CutsALongMemberAndReadsOn) {
  const std::string half = '"' + std::string(LineReader::max_line_bytes / 2, 'x') + '"';
  const std::string whole = '"' + std::string(LineReader::max_line_bytes, 'x') + '"';
  EXPECT_THAT(texts_in(concat(R"({"a":)", whole, R"(,"b":[)", half, ',', half, R"(],"fen":"@"})")),
              ElementsAre("a=cut|b=cut|fen=@"));
  EXPECT_THAT(error_of([] { texts_in('"' + std::string(20 << 20, 'x')); }), HasSubstr("limit"));
}

}  // namespace
}  // namespace mansuba::test
