#pragma once

#include "gif_palette.h"

#include <QImage>

#include <memory>

class QIODevice;
struct GifFileType;

namespace faro::ui {

/// Writes a looping GIF a frame at a time, each holding only what changed. Throws FileError.
class GifWriter {
public:
    GifWriter(QIODevice& file, QSize size, GifPalette palette);

    /// `image` is of that size, in RGB32.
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
