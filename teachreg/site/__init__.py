"""The course as a static website, whose figures and questions run this package in the browser."""
