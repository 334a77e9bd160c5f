#include "gif_writer.h"

#include "files.h"

#include <QIODevice>

#include <array>
#include <gif_lib.h>
#include <span>

namespace faro::ui {
namespace {

constexpr std::uint8_t unchanged = 255;

int writeBytes(GifFileType* gif, const GifByteType* bytes, int length)
{
    return static_cast<int>(static_cast<QIODevice*>(gif->UserData)
                                ->write(reinterpret_cast<const char*>(bytes), length));
}

} // namespace

void GifWriter::Closer::operator()(GifFileType* gif) const
{
    EGifCloseFile(gif, nullptr);
}

GifWriter::GifWriter(QIODevice& file, QSize size, GifPalette palette)
    : m_file(file), m_palette(std::move(palette)),
      m_shown(static_cast<std::size_t>(size.width()) * static_cast<std::size_t>(size.height()),
              unchanged),
      m_gif(EGifOpen(&file, writeBytes, nullptr))
{
    require(m_gif ? GIF_OK : GIF_ERROR);
    std::array<GifColorType, 256> colors{};
    std::ranges::transform(m_palette.colors(), colors.begin(), [](QRgb color) {
        return GifColorType{static_cast<GifByteType>(qRed(color)),
                            static_cast<GifByteType>(qGreen(color)),
                            static_cast<GifByteType>(qBlue(color))};
    });
    const ColorMapObject map{colors.size(), 8, false, colors.data()};
    EGifSetGifVersion(m_gif.get(), true);
    require(EGifPutScreenDesc(m_gif.get(), size.width(), size.height(), 8, 0, &map));

    constexpr std::array<GifByteType, 3> loopForever{1, 0, 0};
    require(EGifPutExtensionLeader(m_gif.get(), APPLICATION_EXT_FUNC_CODE));
    require(EGifPutExtensionBlock(m_gif.get(), 11, "NETSCAPE2.0"));
    require(EGifPutExtensionBlock(m_gif.get(), loopForever.size(), loopForever.data()));
    require(EGifPutExtensionTrailer(m_gif.get()));
}

void GifWriter::add(const QImage& image, int hundredths)
{
    const GraphicsControlBlock control{DISPOSE_DO_NOT, false, hundredths, unchanged};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&control, extension.data());
    require(
        EGifPutExtension(m_gif.get(), GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()));
    require(EGifPutImageDesc(m_gif.get(), 0, 0, image.width(), image.height(), false, nullptr));

    std::vector<GifPixelType> line(static_cast<std::size_t>(image.width()));
    auto shown = m_shown.begin();
    for (int y = 0; y < image.height(); ++y) {
        const std::span pixels(reinterpret_cast<const QRgb*>(image.constScanLine(y)), line.size());
        for (std::size_t x = 0; x < line.size(); ++x) {
            const std::uint8_t index = m_palette.indexOf(pixels[x]);
            line[x] = std::exchange(*shown++, index) == index ? unchanged : index;
        }
        require(EGifPutLine(m_gif.get(), line.data(), image.width()));
    }
}

void GifWriter::require(int status) const
{
    if (status != GIF_OK)
        throw FileError(
            message("The picture could not be written: %1.", m_file.errorString().toStdString()));
}

} // namespace faro::ui
