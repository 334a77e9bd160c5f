#pragma once

#include "gif_palette.h"

#include <QImage>

#include <memory>

class QIODevice;
struct GifFileType;

namespace faro::ui {

/// Writes a looping GIF one frame at a time. Each frame stores only what has changed since the
/// previous one. Throws FileError if writing fails.
class GifWriter {
public:
    GifWriter(QIODevice& file, QSize size, GifPalette palette);

    /// Adds a frame that is shown for `hundredths` of a second. `image` must be in RGB32 format,
    /// and have the size given to the constructor.
    void add(const QImage& image, int hundredths);

private:
    struct Closer {
        void operator()(GifFileType* gif) const;
    };

    void require(int status) const;

    QIODevice& m_file;
    GifPalette m_palette;
    std::vector<std::uint8_t> m_shown;
    std::unique_ptr<GifFileType, Closer> m_gif;
};

} // namespace faro::ui
