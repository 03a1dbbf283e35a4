// Fails if a picture cannot be decoded.
#context for name in json("data.json") { let _ = measure(image(name)) }
