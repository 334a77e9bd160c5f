#include "export.h"
#include "lesson_view.h"
#include "measure.h"
#include "window_driver.h"

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <functional>
#include <vector>

using namespace faro;
using namespace faro::bench;
using namespace faro::test;

namespace {

constexpr QSize windowSize(1920, 1080);
constexpr int scaleFactor = 2;

/// Notices whether anything in the application is painted.
class PaintWatch : public QObject {
public:
    PaintWatch() { qApp->installEventFilter(this); }

    bool hasPainted = false;

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        hasPainted = hasPainted || event->type() == QEvent::Paint;
        return false;
    }
};

double ninetyFifthPercentile(std::vector<double> times)
{
    std::ranges::sort(times);
    return times.at(times.size() * 95 / 100);
}

/// Times each frame that `advance` causes, until it returns false, by turns with a copy of the
/// window's pixels. A frame is all that one input or one tick of the clock makes the window do.
void reportFrames(const QString& work, const std::function<bool()>& advance)
{
    const QSize pixels = windowSize * scaleFactor;
    const std::vector<QRgb> from(
        static_cast<std::size_t>(pixels.width()) * static_cast<std::size_t>(pixels.height()), 1);
    std::vector<QRgb> to(from.size());
    std::vector<double> frames;
    std::vector<double> copies;
    PaintWatch watch;
    for (bool goesOn = true; goesOn;) {
        watch.hasPainted = false;
        const double seconds = secondsOf([&] {
            goesOn = advance();
            QApplication::sendPostedEvents();
        });
        if (!watch.hasPainted)
            continue;
        frames.push_back(seconds);
        if (frames.size() % 32 == 0) {
            copies.push_back(secondsOf([&] {
                std::memcpy(to.data(), from.data(), from.size() * sizeof(QRgb));
                keep(to.data());
            }));
        }
    }
    reportRatio(work + ", 95th percentile, against a copy of the window’s pixels",
                {ninetyFifthPercentile(frames), ninetyFifthPercentile(copies)});
}

/// Plays the deck home.
void reportFrames(Driver& faro, const QString& work)
{
    faro.session.playback().togglePlay();
    reportFrames(work, [&faro] {
        faro.pass(1.0 / 60, 1.0 / 60);
        return faro.session.playback().isPlaying();
    });
}

} // namespace

/// Times the frames of the real window on a 4K screen.
class Frames : public WindowTest {
    Q_OBJECT

public:
    static void initMain()
    {
        WindowTest::initMain();
        qputenv("QT_SCALE_FACTOR", QByteArray::number(scaleFactor));
    }

private Q_SLOTS:
    void playing()
    {
        Driver faro;
        faro.window.resize(windowSize);
        for (const char* size : {"52", "1,020", "10,000", "10⁶", "10¹⁸"}) {
            enter("Deck size", size);
            faro.settle();
            QCOMPARE(faro.window.size() * faro.window.devicePixelRatio(), QSize(3840, 2160));
            reportFrames(faro, QString("A frame of %1 cards").arg(size));
        }
    }

    void dragging()
    {
        Driver faro;
        faro.window.resize(windowSize);
        for (const char* size : {"52", "1,024"}) {
            enter("Deck size", size);
            faro.settle();
            QWidget& scrubber = find("Scrubber");
            // To the end and back, three pixels at a time.
            int travel = 0;
            QTest::mousePress(&scrubber, Qt::LeftButton, {}, {1, 12});
            reportFrames(QString("A frame of dragging the scrubber on %1 cards").arg(size), [&] {
                travel += 3;
                QTest::mouseMove(&scrubber,
                                 {scrubber.width() - std::abs(scrubber.width() - travel), 12});
                return travel < 2 * scrubber.width();
            });
            QTest::mouseRelease(&scrubber, Qt::LeftButton);
        }
    }

    void why()
    {
        Driver faro;
        faro.window.resize(windowSize);
        for (const char* size : {"52", "10⁶", "10¹⁸"}) {
            enter("Deck size", size);
            faro.settle();
            QApplication::sendPostedEvents(); // The new deck is painted before the click.
            const double answer = secondsOf([&] {
                click("Why?");
                QApplication::sendPostedEvents();
            });
            reportAlone(QString("Why? on %1 cards, until it is painted").arg(size), answer);
            faro.pass(2);
            QVERIFY(faro.session.view().why);
            faro.settle();
            reportFrames(faro, QString("A frame of One card of %1").arg(size));
            click("Every card");
            faro.pass(2);
            reportFrames(faro, QString("A frame of the rings of %1 cards").arg(size));
            click("Why?");
            faro.pass(2);
        }
    }

    void aLesson()
    {
        Driver faro;
        faro.window.resize(windowSize);
        faro.choose("Why 52 cards take 8");
        reportFrames(faro, "A frame of a lesson’s page");
    }

    void turningPages()
    {
        Driver faro;
        ui::Contents lesson{{}};
        const Deck names = listed(manyNames(1'000'000));
        for (const Deck& deck :
             {Deck(52), Deck(1'000'000), Deck(1020), names, Deck(999'998), Deck(8)})
            lesson.pages.push_back({{{deck}}, "How many shuffles will these take?", {2}});
        faro.session.open({lesson});
        faro.window.resize(windowSize);
        faro.settle();
        QApplication::processEvents(); // Painting the resized window is no part of the first turn.
        double longest = 0;
        while (faro.window.lessons().canGoOn()) {
            longest = std::max(longest, secondsOf([&] {
                                   faro.press(Qt::Key_PageDown);
                                   while (!faro.session.run().isReady())
                                       QApplication::processEvents(QEventLoop::WaitForMoreEvents);
                                   QApplication::sendPostedEvents();
                               }));
            faro.settle();
        }
        reportAlone("The slowest turn of a page, on up to 10⁶ cards, until it is painted", longest);
    }

    void longLessons()
    {
        const auto fileOf = [](DeckSize pages) {
            ui::Contents lesson{{}};
            for (DeckSize page = 0; page < pages; ++page)
                lesson.pages.push_back({{{Deck(8 + page % 20 * 2)}},
                                        QString("Page %1 asks a question.").arg(page),
                                        {1}});
            return scratchFile(QString("%1.faro").arg(pages), ui::encodeContents(lesson));
        };
        const auto openAndPrint = [](const QString& path) {
            Driver faro;
            faro.window.files().open(path);
            ui::exportView({scratchPath("lesson.pdf"),
                            ui::lessonView(faro.session.lesson().toSave()),
                            ui::frameOf(ui::Scene{})});
        };
        const QString longer = fileOf(200);
        const QString shorter = fileOf(20);
        reportRatio("Opening and printing a lesson of 200 pages, against one of 20",
                    race(2, [&] { openAndPrint(longer); }, [&] { openAndPrint(shorter); }));
    }

    void comparing()
    {
        Driver faro;
        faro.window.resize(windowSize);
        for (const auto& [upper, lower] : {std::pair("52", "54"), std::pair("1,020", "1,024")}) {
            enter("Deck size", upper);
            faro.session.document().setComparing(true);
            enter("Deck size", lower);
            reportFrames(faro, QString("A frame of %1 cards beside %2").arg(upper, lower));
        }
    }
};

QTEST_MAIN(Frames)
#include "frames.moc"
