// This program is given its resources in the same way as the editor and the tools.
#ifdef _WIN32

#include "core/base/Utf8Console.h"

#include <fcntl.h>
#include <gtest/gtest.h>
#include <io.h>
#include <windows.h>

namespace raptor::test {
namespace {

std::string versionEntry(const std::string& name) {
    std::array<wchar_t, 4096> path{};
    GetModuleFileNameW(nullptr, path.data(), static_cast<DWORD>(path.size()));
    const DWORD size = GetFileVersionInfoSizeW(path.data(), nullptr);
    std::vector<char> resource(size);
    const std::string key = R"(\StringFileInfo\040904B0\)" + name;
    void* text = nullptr;
    UINT length = 0;
    const bool isFound = GetFileVersionInfoW(path.data(), 0, size, resource.data()) &&
                         VerQueryValueA(resource.data(), key.c_str(), &text, &length);
    return isFound ? static_cast<const char*>(text) : "missing";
}

TEST(Windows, AProgramTellsItsNameAndVersion) {
    EXPECT_EQ(versionEntry("ProductName"), "Raptor Editor");
    EXPECT_EQ(versionEntry("ProductVersion"), RAPTOR_VERSION);
    EXPECT_EQ(versionEntry("OriginalFilename"), "test_windows.exe");
    EXPECT_TRUE(versionEntry("LegalCopyright").starts_with("Copyright"));
}

TEST(Windows, AProgramHasTheIconThatQtLooksFor) {
    for (const int size : {16, 32, 256}) {
        EXPECT_NE(LoadImageW(GetModuleHandleW(nullptr), L"IDI_ICON1", IMAGE_ICON, size, size, 0), nullptr) << size;
    }
}

TEST(Windows, TheManifestMakesNarrowTextUtf8) {
    EXPECT_EQ(GetACP(), UINT{CP_UTF8});
}

TEST(Windows, TheConsoleShowsUtf8AndIsLeftAsItWas) {
    constexpr UINT dosCodePage = 850;
    if (GetConsoleOutputCP() == 0) {
        ASSERT_TRUE(AllocConsole());
    }
    const UINT shellCodePage = GetConsoleOutputCP();
    ASSERT_TRUE(SetConsoleOutputCP(dosCodePage));
    {
        const Utf8Console console;
        EXPECT_EQ(GetConsoleOutputCP(), UINT{CP_UTF8});
        EXPECT_EQ(_setmode(_fileno(stdout), _O_TEXT), _O_BINARY);
    }
    EXPECT_EQ(GetConsoleOutputCP(), dosCodePage);
    SetConsoleOutputCP(shellCodePage);
}

} // namespace
} // namespace raptor::test

#endif
