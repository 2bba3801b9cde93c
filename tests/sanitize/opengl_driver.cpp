// Linked into the window's programs under AddressSanitizer, so that LeakSanitizer can live with the OpenGL
// driver. Unlike a suppression, neither of these can hide a leak of ours.

/// The driver keeps a few tables for as long as it is loaded; once it is unloaded they would count as leaks.
extern "C" int dlclose(void* /*library*/) { return 0; }

/// Clang 14's runtime misreads the bounds of a loaded library's thread-local block when that happens to start
/// 16 bytes into a page, and then crashes as it scans them at exit.
extern "C" const char* __asan_default_options() { return "intercept_tls_get_addr=0"; }
