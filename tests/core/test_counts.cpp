#include "support.h"

#include <faro/cycle_count.h>
#include <faro/doubling.h>
#include <faro/message.h>

#include <numeric>
#include <random>

using namespace faro;
using namespace faro::test;

class TestCounts : public Test {
    Q_OBJECT

private Q_SLOTS:
    void matchOeisA002326()
    {
        QStringList counts;
        for (DeckSize size = 2; size <= 52; size += 2)
            counts << text(cycleCount(size));
        QCOMPARE(counts.join(' '),
                 "1 2 4 3 6 10 12 4 8 18 6 11 20 18 28 5 10 12 36 12 20 14 12 23 21 8");
    }

    void shufflingAgreesWithTheFormula()
    {
        for (const Routine& routine : {parseRoutine("out"), parseRoutine("in")}) {
            for (Position size = 2; size <= 2000; ++size)
                QCOMPARE(cycleCountByShuffling(size, routine), toWord(cycleCount(size, routine)));
        }
    }

    // These values, and the sums below, come from PARI/GP.
    void hardSizes()
    {
        QCOMPARE(text(cycleCount(1194650)), "364");
        QCOMPARE(text(cycleCount(3215031752)), "70875");
        QCOMPARE(text(cycleCount(1000000000000000000)), "9746383860");
        QCOMPARE(text(cycleCount(18446743979220271190U)), "9223371985315168310");
        QCOMPARE(text(cycleCount(18446744073709551558U)), "18446744073709551556");
        QCOMPARE(text(cycleCount(18446744073709551614U, parseRoutine("in"))), "64");
    }

    void sumsOfAllEvenSizes()
    {
        const CountsBySize sieve(10'000'000);
        const auto counts = sieve.counts();
        QCOMPARE(std::reduce(counts.begin(), counts.end(), std::uint64_t{0}), 4003267327448U);
        QCOMPARE(sieve.counts(Lead::bottom)[25], 52U);
        Count oneByOne;
        for (DeckSize size = 2; size <= 1'000'000; size += 2)
            oneByOne += cycleCount(size);
        QCOMPARE(text(oneByOne), "45167607409");
    }

    void factorsAreWholeAndPrimeByGmp()
    {
        std::mt19937_64 random(1);
        std::vector<std::uint64_t> numbers{4294967291U * std::uint64_t{4294967291U},
                                           1627U * std::uint64_t{1627} * 1627 * 1637, UINT64_MAX};
        for (int i = 0; i < 3000; ++i)
            numbers.push_back(random() >> (i % 48) | 1);
        for (int bits = 12; bits <= 32; ++bits) {
            const auto prime = [&] {
                Count number = toCount(random() >> (65 - bits) | std::uint64_t{1} << (bits - 2));
                mpz_nextprime(number.get_mpz_t(), number.get_mpz_t());
                return toWord(number);
            };
            std::generate_n(std::back_inserter(numbers), 20, [&] { return prime() * prime(); });
        }
        for (const std::uint64_t number : numbers) {
            Count product = 1;
            for (const PrimePower& factor : factorize(number)) {
                QVERIFY(mpz_probab_prime_p(toCount(factor.prime).get_mpz_t(), 10) > 0);
                product *= toCount(factor.value());
            }
            QCOMPARE(text(product), QString::number(number));
        }
    }

    void wordsAndCountsLoseNoBits()
    {
        for (const char* digits :
             {"0", "4294967297", "9223372036854775809", "18446744073709551615"}) {
            const std::uint64_t word = QString(digits).toULongLong();
            QCOMPARE(text(toCount(word)), digits);
            QCOMPARE(toWord(Count(digits)), word);
        }
    }

    void sizesWithACount()
    {
        QCOMPARE(sizesWithCount(8), (std::vector<DeckSize>{18, 52, 86, 256}));
        QCOMPARE(sizesWithCount(8, Lead::bottom), (std::vector<DeckSize>{16, 50, 84, 254}));
        QCOMPARE(sizesWithCount(1), std::vector<DeckSize>{2});
        QVERIFY(sizesWithCount(1, Lead::bottom).empty());
        QCOMPARE(sizesWithCount(63).back(), DeckSize{1} << 63);
        VERIFY_CONTAINS(refusalOf([] { sizesWithCount(64); }), "1 to 63");
    }

    void doublingFollowsTheRealCards()
    {
        QVERIFY(!doublingOf(8, parseRoutine("cut 2")) && !doublingOf(8, parseRoutine("out in")));
        for (const char* name : {"out", "in", "anti-out", "anti-in"}) {
            const Routine routine = parseRoutine(name);
            for (Position size = 2; size < 40; ++size) {
                QVERIFY2(doublingOf(size, routine), name);
                const Doubling rule = *doublingOf(size, routine);
                const Permutation destinations = routine.permutation(size).inverse();
                for (Position position = 0; position < size; ++position)
                    QCOMPARE(rule.next(position + rule.topNumber),
                             destinations[position] + rule.topNumber);
            }
        }
        const auto factors = doublingOf(10000, {})->factors();
        QCOMPARE((std::array{factors.at(0).period, factors.at(1).period, factors.at(2).period}),
                 (std::array<std::uint64_t, 3>{6, 10, 100}));
    }

    void workCanBeCancelled()
    {
        std::stop_source stop;
        stop.request_stop();
        QVERIFY_THROWS_EXCEPTION(Cancelled, cycleCountByShuffling(1020, {}, stop.get_token()));
        QVERIFY_THROWS_EXCEPTION(Cancelled, CountsBySize(1'000'000, stop.get_token()));
    }
};

FARO_TEST(TestCounts)
#include "test_counts.moc"
