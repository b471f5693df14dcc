"""Stand-ins for API Gateway, Lambda and DynamoDB, set up from the built template. All listen on loopback only."""
