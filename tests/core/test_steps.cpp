#include "properties.h"
#include "support.h"

#include <faro/routine_edits.h>

using namespace faro;
using namespace faro::test;

namespace {

/// A routine as someone might type it. Each comment is a different word.
std::string anyTypedRoutine()
{
    const std::array bodies{"out",
                            "IOOI",
                            "Cut  3",
                            "(out in)",
                            "[in, (milk)x2]",
                            "(in # inner\n out)",
                            "inverse (in milk)",
                            "top 4 Out Faro"};
    const std::array repeats{"", "", "*2", " x3"};
    const std::array gaps{" ", ", ", ";", "\n", " # @\n", "\r\n# @\r\n", ", # @\n\n# @\n"};
    std::string text = anyFrom(0, 3) == 0 ? "# @\n" : "";
    for (int left = anyFrom(3, 6); left > 0; --left)
        text += std::string(anyOf(bodies)) + anyOf(repeats) + anyOf(gaps);
    for (int word = 0; text.find('@') != std::string::npos; ++word)
        text.replace(text.find('@'), 1, "word" + std::to_string(word) + '.');
    return text;
}

std::vector<std::string> textsOf(const Routine& routine)
{
    std::vector<std::string> texts;
    std::ranges::transform(routine.steps(), std::back_inserter(texts), &Step::text);
    return texts;
}

} // namespace

class TestSteps : public Test {
    Q_OBJECT

private Q_SLOTS:
    void aRoutineIsATreeOfSteps()
    {
        const Routine routine = parseRoutine("# first\n(out in)*2, cut 3 # mine");
        const Step& group = routine.steps()[0];
        QCOMPARE(routine.steps().size(), 2U);
        QVERIFY(group.repeats == 2 && group.group.at(1).move == Move("in"));
        QCOMPARE(group.comment() + ' ' + routine.steps()[1].comment(), "first mine");
        QCOMPARE(routine.steps()[1].text(), "cut 3");
    }

    void editsThatCannotBeMadeAreRefused()
    {
        VERIFY_CONTAINS(refusalOf([] { withoutStep({}, 0); }), "needs a move");
        VERIFY_CONTAINS(refusalOf([] { withoutStep({}, 1); }), "no step 2");
    }

    void theTextComesBackAsItWasTyped()
    {
        QVERIFY(rc::check([] {
            const std::string typed = anyTypedRoutine();
            const std::string text = parseRoutine(typed).text();
            RC_ASSERT(typed.starts_with(text));
            RC_ASSERT(typed.find_first_not_of(" ,;\r\n", text.size()) == std::string::npos);
        }));
    }

    void anEditLeavesTheOtherStepsAndTheirComments()
    {
        QVERIFY(rc::check([] {
            const Routine routine = parseRoutine(anyTypedRoutine());
            const auto index = anyFrom<std::size_t>(0, routine.steps().size() - 1);
            const auto place = static_cast<std::ptrdiff_t>(index);
            const Routine longer =
                withStepsInserted(routine, index + 1, parseRoutine("monge # new"));
            const Routine shorter = withoutStep(routine, index);
            std::vector<std::string> texts = textsOf(routine);
            texts.insert(texts.begin() + place + 1, "monge");
            RC_ASSERT(textsOf(longer) == texts);
            texts.erase(texts.begin() + place, texts.begin() + place + 2);
            RC_ASSERT(textsOf(shorter) == texts);
            std::string comments;
            for (const Step& step : shorter.steps())
                comments += step.comment() + ' ';
            for (std::size_t i = 0; i < routine.steps().size(); ++i) {
                const std::string comment = routine.steps()[i].comment();
                RC_ASSERT(longer.steps()[i > index ? i + 1 : i].comment() == comment);
                RC_ASSERT(i == index || comments.find(comment) != std::string::npos);
            }
        }));
    }

    void anySequenceOfEditsKeepsTheStepsAndComments()
    {
        QVERIFY(rc::check([] {
            Routine routine = parseRoutine(anyTypedRoutine() + "\n3 ins # last");
            std::vector<std::pair<std::vector<Move>, std::string>> model;
            for (const Step& step : routine.steps())
                model.emplace_back(step.moves(), step.comment());
            for (int edits = anyFrom(1, 12); edits > 0; --edits) {
                const auto index = anyFrom<std::size_t>(0, model.size() - 1);
                const auto to = anyFrom<std::size_t>(0, model.size() - 1);
                const auto at = [&model](std::size_t i) {
                    return model.begin() + static_cast<std::ptrdiff_t>(i);
                };
                const auto chosen = model[index];
                RC_LOG() << routine.text() << "\nwas edited at " << index << " and " << to << "\n";
                if (const int kind = anyFrom(0, 2); kind == 0) {
                    routine = withStepMoved(routine, index, to);
                    model.erase(at(index));
                    model.insert(at(to), chosen);
                } else if (kind == 1) {
                    const std::string comment =
                        anyOf(std::array<std::string, 3>{chosen.second, "", "changed"});
                    routine =
                        withStepChanged(routine, index, parseRoutine("reverse"), to + 1, comment);
                    model[index] = {std::vector(to + 1, Move("reverse")), comment};
                } else {
                    routine = withStepsInserted(routine, to, parseRoutine("run 2"));
                    model.insert(at(to), {{Move("run", 2)}, ""});
                }
                const Routine reread = parseRoutine(routine.text());
                RC_ASSERT(reread.steps().size() == model.size());
                for (std::size_t i = 0; i < model.size(); ++i)
                    RC_ASSERT(reread.steps()[i].moves() == model[i].first
                              && reread.steps()[i].comment() == model[i].second);
            }
        }));
    }

    void stepsGoInAfterAnyMove()
    {
        const auto added = [](const char* text, std::size_t moves) {
            return withStepsAfterMoves(parseRoutine(text), moves, parseRoutine("cut 1")).text();
        };
        QCOMPARE(added("out*4 # mine", 1), "out, cut 1, out*3 # mine");
        QCOMPARE(added("out", 3), "out*3, cut 1");
        QCOMPARE(added("milk (out in)*2", 4), "milk (out in), out, cut 1, in");
        QCOMPARE(added("in, milk", 0), "cut 1, in, milk");
        QCOMPARE(added("in, milk", 4), "(in, milk)*2, cut 1");
    }

    void helpReadsTheParameters()
    {
        QCOMPARE(usageOf(Move("out")) + ", " + usageOf(Move("cut", 3)) + ", "
                     + usageOf(Move("reverse")),
                 "out, cut K, reverse [K]");
    }
};

FARO_TEST(TestSteps)
#include "test_steps.moc"
